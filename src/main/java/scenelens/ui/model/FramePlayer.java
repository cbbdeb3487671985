package scenelens.ui.model;

import java.nio.file.Path;
import java.util.List;

/** Shows the files of a numbered sequence in one document. */
@FunctionalInterface
public interface FramePlayer {
    /**
     * Reads the first of the files into the document, and as many of the others ahead as memory allows. The camera stays.
     *
     * @param refused runs if the file cannot be read, or the user would rather keep the document's fixes
     */
    void show(Document document, List<Path> files, Runnable refused);
}
