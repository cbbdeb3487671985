/** Wavefront OBJ and MTL. Internal. */
@NullMarked
package scenelens.format.obj;

import org.jspecify.annotations.NullMarked;
