/** The Textures tab: the images of the open files, one at a time. Internal. */
@NullMarked
package scenelens.ui.material;

import org.jspecify.annotations.NullMarked;
