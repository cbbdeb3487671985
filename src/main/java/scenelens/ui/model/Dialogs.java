package scenelens.ui.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import scenelens.format.Formats;
import scenelens.format.save.ChangedLines;
import scenelens.scene.finding.Severity;

/** Everything that asks or tells the user something, so that a test can answer. Call it on the UI thread. */
public interface Dialogs {
    /** A kind of file in a chooser. Extensions have no dot. */
    record FileType(String title, List<String> extensions) {}

    /** Empty if the user cancels. */
    List<Path> chooseFiles(String title, List<FileType> types);

    /** The same for the files that Scenelens reads. */
    default List<Path> chooseScenes(String title) {
        List<FileType> types = new ArrayList<>();
        types.add(new FileType(
                "All 3D files",
                Formats.readers().stream()
                        .flatMap(reader -> reader.extensions().stream())
                        .toList()));
        Formats.readers().forEach(reader -> types.add(new FileType(reader.title(), reader.extensions())));
        types.add(new FileType("Any file", List.of("*")));
        return chooseFiles(title, types);
    }

    /** Where to save, starting from {@code suggestion}'s folder and name. The chooser asks before replacing. */
    Optional<Path> chooseTarget(String title, Path suggestion, List<FileType> types);

    Optional<Path> chooseFolder(String title, Path start);

    /** Whether the user pressed the button named {@code action}, such as "Discard", and not Cancel. */
    boolean confirm(String question, String detail, String action);

    /** As {@link #confirm}, with the lines of text that would change. */
    boolean confirmChanges(String question, String detail, List<ChangedLines> changes, String action);

    /** A passing notice in the window's corner. */
    void notify(Severity severity, String title, String detail);
}
