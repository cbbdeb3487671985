/** Turns objects into an asset and back. Internal. */
@NullMarked
package scenelens.format.osg.graph;

import org.jspecify.annotations.NullMarked;
