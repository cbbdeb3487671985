/** Turns the three stored forms into objects and back. Internal. */
@NullMarked
package scenelens.format.osg.stream;

import org.jspecify.annotations.NullMarked;
