/** A folder of files, checked as {@code check} does, in a table from which they open. Internal. */
@NullMarked
package scenelens.ui.folder;

import org.jspecify.annotations.NullMarked;
