/** What an asset costs an engine: draw calls, vertices and memory. Internal. */
@NullMarked
package scenelens.check.cost;

import org.jspecify.annotations.NullMarked;
