/** An FBX's objects, their properties and the connections between them, alike for versions 6 and 7. Internal. */
@NullMarked
package scenelens.format.fbx.object;

import org.jspecify.annotations.NullMarked;
