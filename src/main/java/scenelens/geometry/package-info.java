/** Internal. What is derived from shapes, and operations on them. Flat arrays throughout. */
@NullMarked
package scenelens.geometry;

import org.jspecify.annotations.NullMarked;
