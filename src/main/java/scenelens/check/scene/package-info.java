/** Internal. The rules on nodes, materials and textures, and the relinking of textures. */
@NullMarked
package scenelens.check.scene;

import org.jspecify.annotations.NullMarked;
