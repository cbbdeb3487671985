/** The Costs tab: what a file costs an engine, against its budgets. Internal. */
@NullMarked
package scenelens.ui.costs;

import org.jspecify.annotations.NullMarked;
