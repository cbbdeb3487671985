/** The settings and the job behind {@code svg} and its wizard. Internal. */
@NullMarked
package scenelens.export.svg;

import org.jspecify.annotations.NullMarked;
