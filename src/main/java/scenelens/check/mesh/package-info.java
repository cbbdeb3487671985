/** The rules on a mesh's topology, faces, normals and UVs, and their fixes. Internal. */
@NullMarked
package scenelens.check.mesh;

import org.jspecify.annotations.NullMarked;
