/** What is derived from voxel grids: samples, the smoke domain, pictures, slices and surfaces. Internal. */
@NullMarked
package scenelens.volume;

import org.jspecify.annotations.NullMarked;
