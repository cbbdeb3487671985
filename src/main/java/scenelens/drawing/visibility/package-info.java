/** Hidden-line removal: which stretches of a segment the triangles leave visible. Internal. */
@NullMarked
package scenelens.drawing.visibility;

import org.jspecify.annotations.NullMarked;
