/** The timeline, which plays the clips of a file and numbered sequences of files. Internal. */
@NullMarked
package scenelens.ui.timeline;

import org.jspecify.annotations.NullMarked;
