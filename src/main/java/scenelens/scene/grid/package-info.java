/** Sparse voxel grids. Internal. */
@NullMarked
package scenelens.scene.grid;

import org.jspecify.annotations.NullMarked;
