/** Internal. STL, as text and binary. */
@NullMarked
package scenelens.format.stl;

import org.jspecify.annotations.NullMarked;
