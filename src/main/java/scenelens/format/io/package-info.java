/** What every format reads and writes with: bytes, text, limits, path search and safe output. Internal. */
@NullMarked
package scenelens.format.io;

import org.jspecify.annotations.NullMarked;
