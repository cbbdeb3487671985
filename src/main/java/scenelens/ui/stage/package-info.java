/** The Stage tab: what can be chosen, where each value comes from, and the layers. Internal. */
@NullMarked
package scenelens.ui.stage;

import org.jspecify.annotations.NullMarked;
