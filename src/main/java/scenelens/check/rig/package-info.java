/** Faults of skins, blend shapes and clips, and the fixes for weights. Internal. */
@NullMarked
package scenelens.check.rig;

import org.jspecify.annotations.NullMarked;
