/** Internal. Wavefront OBJ and MTL. */
@NullMarked
package scenelens.format.obj;

import org.jspecify.annotations.NullMarked;
