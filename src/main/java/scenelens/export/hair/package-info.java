/** The colours and thickness that the user gives hair, for the window and every export alike. Internal. */
@NullMarked
package scenelens.export.hair;

import org.jspecify.annotations.NullMarked;
