/** Hair files: Mitsuba 0.x text and binary hair, Mitsuba 3 curves, and cyHair. Internal. */
@NullMarked
package scenelens.format.hair;

import org.jspecify.annotations.NullMarked;
