/** The jobs that both a wizard and a command run, from the same settings. Internal. */
@NullMarked
package scenelens.export;

import org.jspecify.annotations.NullMarked;
