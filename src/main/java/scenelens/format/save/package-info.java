/** Saving a file in its own format by patching it, so that only what was edited differs. Internal. */
@NullMarked
package scenelens.format.save;

import org.jspecify.annotations.NullMarked;
