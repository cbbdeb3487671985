/** Puts a rig into the terms that a writer holds: keys of translation, rotation, scale and weights. Internal. */
@NullMarked
package scenelens.export.rig;

import org.jspecify.annotations.NullMarked;
