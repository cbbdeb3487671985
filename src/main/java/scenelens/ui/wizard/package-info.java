/** The export wizards: one frame of forms and a preview, and an {@code Exporter} for each kind of output. Internal. */
@NullMarked
package scenelens.ui.wizard;

import org.jspecify.annotations.NullMarked;
