/** Internal. The settings and the job behind {@code svg} and its wizard. */
@NullMarked
package scenelens.export.svg;

import org.jspecify.annotations.NullMarked;
