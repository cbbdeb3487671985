/** FBX 6100 to 7700, binary and text. It is read, and never written. Internal. */
@NullMarked
package scenelens.format.fbx;

import org.jspecify.annotations.NullMarked;
