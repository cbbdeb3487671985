/** The tree and the path bar. Internal. */
@NullMarked
package scenelens.ui.inspector.tree;

import org.jspecify.annotations.NullMarked;
