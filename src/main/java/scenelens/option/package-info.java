/** An option is declared once and serves as flag, form field, preset entry and help text. Internal. */
@NullMarked
package scenelens.option;

import org.jspecify.annotations.NullMarked;
