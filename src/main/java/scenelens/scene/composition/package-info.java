/** Files that are put together from layers: where each value comes from, and what can be chosen. Internal. */
@NullMarked
package scenelens.scene.composition;

import org.jspecify.annotations.NullMarked;
