/** Changes to the bytes of an OpenSceneGraph file, in any of its three forms, by which it is saved. Internal. */
@NullMarked
package scenelens.format.osg.patch;

import org.jspecify.annotations.NullMarked;
