/** An export's settings, kept for later: as a preset file or as a command line. Internal. */
@NullMarked
package scenelens.export.preset;

import org.jspecify.annotations.NullMarked;
