/** The Properties panel and its sections. Internal. */
@NullMarked
package scenelens.ui.inspector.properties;

import org.jspecify.annotations.NullMarked;
