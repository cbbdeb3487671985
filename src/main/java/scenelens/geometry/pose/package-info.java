/** Poses: the transforms and deformed meshes of a rigged scene at one moment. Internal. */
@NullMarked
package scenelens.geometry.pose;

import org.jspecify.annotations.NullMarked;
