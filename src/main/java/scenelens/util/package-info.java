/** Internal. Primitive collections and the wording of numbers. */
@NullMarked
package scenelens.util;

import org.jspecify.annotations.NullMarked;
