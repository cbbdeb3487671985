/** Internal. What is derived from voxel grids: samples, the smoke domain, pictures, slices and surfaces. */
@NullMarked
package scenelens.volume;

import org.jspecify.annotations.NullMarked;
