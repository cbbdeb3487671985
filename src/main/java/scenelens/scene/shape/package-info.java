/** Meshes, hair and volumes, and the flat arrays and primitive sets that they are made of. Internal. */
@NullMarked
package scenelens.scene.shape;

import org.jspecify.annotations.NullMarked;
