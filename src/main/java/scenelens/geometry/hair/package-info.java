/** Strands: made from line segments and turned back into them, measured, thinned and resampled. Internal. */
@NullMarked
package scenelens.geometry.hair;

import org.jspecify.annotations.NullMarked;
