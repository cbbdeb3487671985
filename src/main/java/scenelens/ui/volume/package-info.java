/** Volumes in the window: smoke, slices and surfaces in the viewport, the inspector's rows and the Volume tab. Internal. */
@NullMarked
package scenelens.ui.volume;

import org.jspecify.annotations.NullMarked;
