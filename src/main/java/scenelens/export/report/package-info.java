/** Checks many files side by side, and writes the HTML report. Internal. */
@NullMarked
package scenelens.export.report;

import org.jspecify.annotations.NullMarked;
