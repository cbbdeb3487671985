/** Normals, and the splitting of vertices that a renderer needs. Internal. */
@NullMarked
package scenelens.geometry.normals;

import org.jspecify.annotations.NullMarked;
