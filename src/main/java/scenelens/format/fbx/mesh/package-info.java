/** An FBX's geometries: polygons, layer elements, skins and blend shapes. Internal. */
@NullMarked
package scenelens.format.fbx.mesh;

import org.jspecify.annotations.NullMarked;
