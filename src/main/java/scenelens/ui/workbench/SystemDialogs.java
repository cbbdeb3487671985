package scenelens.ui.workbench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.util.Duration;
import org.controlsfx.control.Notifications;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.PathSearch;
import scenelens.format.save.ChangedLines;
import scenelens.scene.finding.Severity;
import scenelens.ui.control.Modal;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.Host;

/** The real choosers, questions and notices. */
final class SystemDialogs implements Dialogs {
    private final Host host;

    SystemDialogs(Host host) {
        this.host = host;
    }

    @Override
    public List<Path> chooseFiles(String title, List<FileType> types) {
        Document current = host.workspace().current();
        FileChooser chooser =
                chooser(title, current == null ? Path.of("") : PathSearch.folderOf(current.file()), types);
        List<File> chosen = Modal.choose(host.window(), chooser::showOpenMultipleDialog);
        return chosen == null ? List.of() : chosen.stream().map(File::toPath).toList();
    }

    @Override
    public Optional<Path> chooseTarget(String title, Path suggestion, List<FileType> types) {
        FileChooser chooser = chooser(title, PathSearch.folderOf(suggestion), types);
        chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
        return Optional.ofNullable(Modal.choose(host.window(), chooser::showSaveDialog))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existing(start));
        return Optional.ofNullable(Modal.choose(host.window(), chooser::showDialog))
                .map(File::toPath);
    }

    @Override
    public boolean confirm(String question, String detail, String action) {
        ButtonType proceed = new ButtonType(action, ButtonBar.ButtonData.OTHER);
        Alert alert = new Alert(Alert.AlertType.WARNING, detail, proceed, ButtonType.CANCEL);
        Modal.over(host.window(), alert);
        alert.setTitle("Scenelens");
        alert.setHeaderText(question);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        host.style(alert.getDialogPane());
        alert.setOnShown(
                event -> Platform.runLater(alert.getDialogPane().lookupButton(ButtonType.CANCEL)::requestFocus));
        return alert.showAndWait().orElse(ButtonType.CANCEL) == proceed;
    }

    @Override
    public boolean confirmChanges(String question, String detail, List<ChangedLines> changes, String action) {
        return ChangeSheet.ask(host, question, detail, changes, action);
    }

    @Override
    public void notify(Severity severity, String title, String detail) {
        if (host.window().isShowing()) {
            Notifications.create()
                    .owner(host.window())
                    .graphic(Notice.popup(severity, title, detail))
                    .hideAfter(Duration.seconds(severity == Severity.INFO ? 6 : 20))
                    .show();
        }
    }

    private static FileChooser chooser(String title, Path folder, List<FileType> types) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existing(folder));
        for (FileType type : types) {
            // GTK matches letter case.
            List<String> patterns = type.extensions().stream()
                    .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                    .map(extension -> extension.equals("*") ? "*" : "*." + extension)
                    .distinct()
                    .toList();
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(type.title(), patterns));
        }
        return chooser;
    }

    private static @Nullable File existing(Path folder) {
        return Files.isDirectory(folder) ? folder.toAbsolutePath().toFile() : null;
    }
}
