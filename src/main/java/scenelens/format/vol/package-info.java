/** Mitsuba's volume file, and what all exports of dense textures and of frames share. Internal. */
@NullMarked
package scenelens.format.vol;

import org.jspecify.annotations.NullMarked;
