/** Internal. The jobs that both a wizard and a command run, from the same settings. */
@NullMarked
package scenelens.export;

import org.jspecify.annotations.NullMarked;
