/** Internal. The rules on strands, and the fix for them. */
@NullMarked
package scenelens.check.hair;

import org.jspecify.annotations.NullMarked;
