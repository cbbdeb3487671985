/** The registry of formats and what their readers and writers share. Each format has a subpackage. Internal. */
@NullMarked
package scenelens.format;

import org.jspecify.annotations.NullMarked;
