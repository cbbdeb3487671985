/** The window: its start, menus, panels and settings, and the opening and closing of files. Internal. */
@NullMarked
package scenelens.ui.workbench;

import org.jspecify.annotations.NullMarked;
