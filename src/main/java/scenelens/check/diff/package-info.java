/** Says what changed between two versions of an asset. Internal. */
@NullMarked
package scenelens.check.diff;

import org.jspecify.annotations.NullMarked;
