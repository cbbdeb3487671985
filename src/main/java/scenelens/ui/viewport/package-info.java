/** The 3D view: its camera, its layers and their commands. Internal. */
@NullMarked
package scenelens.ui.viewport;

import org.jspecify.annotations.NullMarked;
