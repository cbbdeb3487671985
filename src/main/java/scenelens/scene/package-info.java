/**
 * What a file means, in the file's own numbering and in no format's words. Everything here and below is immutable: the
 * arrays that these classes take and hand out are shared, not copied, and nobody writes to them. Internal.
 */
@NullMarked
package scenelens.scene;

import org.jspecify.annotations.NullMarked;
