/** Turns shapes into buffers that JavaFX can draw. Everything here runs off the UI thread. Internal. */
@NullMarked
package scenelens.ui.viewport.display;

import org.jspecify.annotations.NullMarked;
