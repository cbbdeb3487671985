/** Writes a scene for the Mitsuba renderer, version 0.6 or 3. Internal. */
@NullMarked
package scenelens.format.mitsuba;

import org.jspecify.annotations.NullMarked;
