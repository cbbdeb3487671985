/** Small helpers that every panel uses to make its controls. Internal. */
@NullMarked
package scenelens.ui.control;

import org.jspecify.annotations.NullMarked;
