/** The tree, the properties and the tables: what a file holds, in its own numbering. Internal. */
@NullMarked
package scenelens.ui.inspector;

import org.jspecify.annotations.NullMarked;
