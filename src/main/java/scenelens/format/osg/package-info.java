/**
 * OpenSceneGraph's three forms: the old text ({@code .osg}), and one newer stream as text ({@code .osgt})
 * or bytes ({@code .osgb}). {@code Schema} lists the classes and their fields once for all three. Readers turn a file
 * into {@code OsgObject}s, from which {@code GraphBuilder} makes the model; writing goes the same way back.
 * Internal.
 */
@NullMarked
package scenelens.format.osg;

import org.jspecify.annotations.NullMarked;
