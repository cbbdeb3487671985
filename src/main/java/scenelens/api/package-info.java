/**
 * Reads, checks, draws and converts 3D files, without JavaFX. Start at {@link scenelens.api.SceneFile}. A program
 * written against this package keeps working in every later release; no other package is meant for other programs.
 */
@NullMarked
package scenelens.api;

import org.jspecify.annotations.NullMarked;
