/** The rules on nodes, materials and textures, and the relinking of textures. Internal. */
@NullMarked
package scenelens.check.scene;

import org.jspecify.annotations.NullMarked;
