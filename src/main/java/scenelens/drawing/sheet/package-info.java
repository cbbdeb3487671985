/** Several views on one page at one scale, with their labels, dimensions and scale bar; and exploded views. Internal. */
@NullMarked
package scenelens.drawing.sheet;

import org.jspecify.annotations.NullMarked;
