/** The colour of each point of a surface, and the borders at which it changes. Internal. */
@NullMarked
package scenelens.drawing.shading;

import org.jspecify.annotations.NullMarked;
