/** Internal. Reads OpenVDB files. */
@NullMarked
package scenelens.format.vdb;

import org.jspecify.annotations.NullMarked;
