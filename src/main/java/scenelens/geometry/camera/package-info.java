/** The camera, its moves and its projection. Internal. */
@NullMarked
package scenelens.geometry.camera;

import org.jspecify.annotations.NullMarked;
