/** glTF 2.0 and GLB, on JglTF's classes for the JSON. Internal. */
@NullMarked
package scenelens.format.gltf;

import org.jspecify.annotations.NullMarked;
