/** Primitive collections and the wording of numbers. Internal. */
@NullMarked
package scenelens.util;

import org.jspecify.annotations.NullMarked;
