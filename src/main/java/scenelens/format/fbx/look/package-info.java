/** An FBX's materials and textures. Internal. */
@NullMarked
package scenelens.format.fbx.look;

import org.jspecify.annotations.NullMarked;
