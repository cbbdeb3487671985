/** Internal. The tree, the properties and the tables: what a file holds, in its own numbering. */
@NullMarked
package scenelens.ui.inspector;

import org.jspecify.annotations.NullMarked;
