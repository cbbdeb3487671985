/**
 * Internal. What a file says, in the file's own numbering; knows no format. Everything here is immutable: the arrays
 * that these classes take and hand out are shared, not copied, and nobody writes to them.
 */
@NullMarked
package scenelens.scene;

import org.jspecify.annotations.NullMarked;
