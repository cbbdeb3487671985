/** The rules on strands, and the fix for them. Internal. */
@NullMarked
package scenelens.check.hair;

import org.jspecify.annotations.NullMarked;
