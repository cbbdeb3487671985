/** The Findings tab: what the rules found, the way to each fault, and the fixes. Internal. */
@NullMarked
package scenelens.ui.findings;

import org.jspecify.annotations.NullMarked;
