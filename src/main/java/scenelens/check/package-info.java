/** The analyses behind the rules, the fixes, and the comparison of two assets. Internal. */
@NullMarked
package scenelens.check;

import org.jspecify.annotations.NullMarked;
