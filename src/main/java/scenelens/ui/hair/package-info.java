/** Hair in the window: its picture, its rows in the inspector, the Hair tab and "Treat as Hair". Internal. */
@NullMarked
package scenelens.ui.hair;

import org.jspecify.annotations.NullMarked;
