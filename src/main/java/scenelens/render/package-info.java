/** The still picture: a view drawn on the processor, with what JavaFX cannot show. Internal. */
@NullMarked
package scenelens.render;

import org.jspecify.annotations.NullMarked;
