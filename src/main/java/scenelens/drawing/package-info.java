/** Exact vector drawings: visibility, regions and lines. Internal. */
@NullMarked
package scenelens.drawing;

import org.jspecify.annotations.NullMarked;
