/** STL, as text and binary. Internal. */
@NullMarked
package scenelens.format.stl;

import org.jspecify.annotations.NullMarked;
