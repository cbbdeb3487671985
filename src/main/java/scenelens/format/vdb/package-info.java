/** Reads and writes OpenVDB files. Internal. */
@NullMarked
package scenelens.format.vdb;

import org.jspecify.annotations.NullMarked;
