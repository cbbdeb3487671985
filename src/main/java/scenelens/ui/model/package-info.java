/** The state that all panels share, and the seams by which a feature joins the window. It has no controls. Internal. */
@NullMarked
package scenelens.ui.model;

import org.jspecify.annotations.NullMarked;
