/** The UV tab: a mesh's layout over its texture, linked with the selection. Internal. */
@NullMarked
package scenelens.ui.uv;

import org.jspecify.annotations.NullMarked;
