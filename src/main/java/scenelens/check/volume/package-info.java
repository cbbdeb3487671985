/** Internal. The analysis behind the rules on voxel grids. */
@NullMarked
package scenelens.check.volume;

import org.jspecify.annotations.NullMarked;
