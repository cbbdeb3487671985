/** Inspecting a rig: its skeleton, cameras and lights in the viewport, weight colours, and the Rig tab. Internal. */
@NullMarked
package scenelens.ui.rig;

import org.jspecify.annotations.NullMarked;
