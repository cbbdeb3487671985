/** OpenSceneGraph's classes, and the objects of a file as it states them. Internal. */
@NullMarked
package scenelens.format.osg.object;

import org.jspecify.annotations.NullMarked;
