/** How a mesh hangs together: triangles, edges, repeats and renumbering. Internal. */
@NullMarked
package scenelens.geometry.topology;

import org.jspecify.annotations.NullMarked;
