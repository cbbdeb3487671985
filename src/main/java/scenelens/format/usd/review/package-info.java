/** Finds the faults of a composed stage and of its layers, and names what it uses that is not composed. Internal. */
@NullMarked
package scenelens.format.usd.review;

import org.jspecify.annotations.NullMarked;
