/** The Source tab: a file's text, linked with the selection. Internal. */
@NullMarked
package scenelens.ui.source;

import org.jspecify.annotations.NullMarked;
