/** Internal. An option is declared once and serves as flag, form field, preset entry and help text. */
@NullMarked
package scenelens.option;

import org.jspecify.annotations.NullMarked;
