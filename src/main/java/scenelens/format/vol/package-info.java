/** Writes a grid as a dense texture: Mitsuba's volume file, or a PNG atlas of slices. Internal. */
@NullMarked
package scenelens.format.vol;

import org.jspecify.annotations.NullMarked;
