/** PLY, as text and in both byte orders. Internal. */
@NullMarked
package scenelens.format.ply;

import org.jspecify.annotations.NullMarked;
