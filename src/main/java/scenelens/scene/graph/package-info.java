/** An asset, its graph of nodes, and the places that the graph gives to shapes. Internal. */
@NullMarked
package scenelens.scene.graph;

import org.jspecify.annotations.NullMarked;
