/** Draws a scene as exact vectors, by putting the packages below it to work. Internal. */
@NullMarked
package scenelens.drawing;

import org.jspecify.annotations.NullMarked;
