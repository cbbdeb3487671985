/** Volume textures and flipbooks for game engines: a PNG or EXR image of cells, and a JSON file that explains it. Internal. */
@NullMarked
package scenelens.format.atlas;

import org.jspecify.annotations.NullMarked;
