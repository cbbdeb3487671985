/** Internal. glTF 2.0 and GLB, on JglTF's classes for the JSON. */
@NullMarked
package scenelens.format.gltf;

import org.jspecify.annotations.NullMarked;
