/** The steps between reading and writing. Internal. */
@NullMarked
package scenelens.export.operation;

import org.jspecify.annotations.NullMarked;
