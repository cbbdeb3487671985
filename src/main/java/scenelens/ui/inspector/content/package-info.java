/** What the tree, the tables and the properties are filled with. Internal. */
@NullMarked
package scenelens.ui.inspector.content;

import org.jspecify.annotations.NullMarked;
