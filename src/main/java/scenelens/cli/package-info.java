/** The commands. Their names, flags and JSON keys are public, and described in docs/command-line.md. Internal. */
@NullMarked
package scenelens.cli;

import org.jspecify.annotations.NullMarked;
