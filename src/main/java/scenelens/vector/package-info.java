/** Internal. Works out what a camera sees, as filled regions and strokes on a page. */
@NullMarked
package scenelens.vector;

import org.jspecify.annotations.NullMarked;
