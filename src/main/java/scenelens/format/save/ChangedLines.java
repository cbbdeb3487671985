package scenelens.format.save;

import java.nio.file.Path;
import java.util.List;

/**
 * One place where a save changes a text. Long lines and long runs of them are cut.
 *
 * @param line from 1, in the file before the change
 */
public record ChangedLines(Path file, long line, List<String> removed, List<String> added) {}
