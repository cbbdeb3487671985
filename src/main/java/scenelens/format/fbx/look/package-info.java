/** An FBX's materials and textures. */
@NullMarked
package scenelens.format.fbx.look;

import org.jspecify.annotations.NullMarked;
