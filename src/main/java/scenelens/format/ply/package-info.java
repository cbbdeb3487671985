/** Internal. PLY, as text and in both byte orders. */
@NullMarked
package scenelens.format.ply;

import org.jspecify.annotations.NullMarked;
