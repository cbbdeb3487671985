/** Strokes: line primitives, hair, and the chaining and ordering of all lines. Internal. */
@NullMarked
package scenelens.drawing.lines;

import org.jspecify.annotations.NullMarked;
