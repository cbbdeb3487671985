/** Two versions of a file side by side, with their changes. Internal. */
@NullMarked
package scenelens.ui.compare;

import org.jspecify.annotations.NullMarked;
