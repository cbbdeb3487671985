/** Internal. Progress, cancellation and parallel loops for long work. */
@NullMarked
package scenelens.work;

import org.jspecify.annotations.NullMarked;
