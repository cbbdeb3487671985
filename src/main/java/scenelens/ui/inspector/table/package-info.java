/** The Data tab and its tables. Internal. */
@NullMarked
package scenelens.ui.inspector.table;

import org.jspecify.annotations.NullMarked;
