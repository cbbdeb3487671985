/** Progress, cancellation and parallel loops for long work. Internal. */
@NullMarked
package scenelens.work;

import org.jspecify.annotations.NullMarked;
