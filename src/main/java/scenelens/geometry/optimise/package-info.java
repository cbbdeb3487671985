/** Stores the same surfaces in less space, or in an order that draws faster. Works on flat index arrays. Internal. */
@NullMarked
package scenelens.geometry.optimise;

import org.jspecify.annotations.NullMarked;
