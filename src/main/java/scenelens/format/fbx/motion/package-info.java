/** An FBX's transforms, and its curves and takes, which move them. Internal. */
@NullMarked
package scenelens.format.fbx.motion;

import org.jspecify.annotations.NullMarked;
