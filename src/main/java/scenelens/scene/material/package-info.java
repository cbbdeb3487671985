/** Materials: what a file states, and the surface that this means. Internal. */
@NullMarked
package scenelens.scene.material;

import org.jspecify.annotations.NullMarked;
