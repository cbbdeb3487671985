/** What a drawing is asked to look like, where it lies on the page, and what comes out. Internal. */
@NullMarked
package scenelens.drawing.model;

import org.jspecify.annotations.NullMarked;
