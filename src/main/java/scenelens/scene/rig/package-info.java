/** Skins, blend shapes, clips, cameras and lights: what moves a scene and what looks at it. Internal. */
@NullMarked
package scenelens.scene.rig;

import org.jspecify.annotations.NullMarked;
