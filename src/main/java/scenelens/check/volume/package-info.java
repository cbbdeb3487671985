/** The analysis behind the rules on voxel grids. Internal. */
@NullMarked
package scenelens.check.volume;

import org.jspecify.annotations.NullMarked;
