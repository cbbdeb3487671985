package scenelens.ui.workbench;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import scenelens.format.Formats;
import scenelens.format.io.PathSearch;
import scenelens.scene.finding.Severity;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.model.Host;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.Workspace;

/** What the window shows while no file is open: the samples, the recent files and why a file did not open. */
final class Welcome {
    /** The system property in which the launcher names the folder that holds {@code samples}. */
    private static final String HOME_PROPERTY = "scenelens.home";

    private static final int MAX_FAILURES = 3;
    private static final int MAX_RECENT = 6;

    private final OpenFiles files;
    private final Parent root;

    @FXML
    private HBox actions;

    @FXML
    private Label formats;

    @FXML
    private VBox failures;

    @FXML
    private VBox samples;

    @FXML
    private VBox recent;

    private record Offer(Path file, String caption) {
        static Offer withFolder(Path file) {
            return new Offer(file, PathSearch.folderOf(file).toString());
        }
    }

    private Welcome(Jobs jobs, OpenFiles files, Command open) {
        this.files = files;
        root = Views.load("welcome", this);
        ButtonBase button = CommandControls.labelledButton(open);
        button.setId("welcome-open");
        button.getStyleClass().add("accent");
        actions.getChildren().add(0, button);
        formats.setText(Formats.readers().stream()
                .flatMap(reader -> reader.extensions().stream())
                .distinct()
                .sorted()
                .map(extension -> "." + extension)
                .collect(Collectors.joining("  ")));
        list(samples, List.of());
        jobs.run("Listing the samples", progress -> samples(), found -> list(samples, found));
        list(
                recent,
                files.recent().stream().limit(MAX_RECENT).map(Offer::withFolder).toList());
        files.failures().stream().limit(MAX_FAILURES).forEach(failure -> failures.getChildren()
                .add(Notice.of(Severity.ERROR, "Cannot read " + failure.file(), failure.cause())));
    }

    /** Keeps {@code holder} filled for as long as no file is open. */
    static void showWhileEmpty(
            StackPane holder, ObservableValue<@Nullable Node> instead, Host host, OpenFiles files, Command open) {
        Workspace workspace = host.workspace();
        holder.visibleProperty().bind(workspace.emptyProperty());
        Runnable refresh = () -> {
            if (!workspace.documents().isEmpty()) {
                holder.getChildren().clear();
            } else if (instead.getValue() != null) {
                holder.getChildren().setAll(instead.getValue());
            } else if (files.loading().isEmpty()) {
                holder.getChildren().setAll(new Welcome(host.jobs(), files, open).root);
            } else {
                holder.getChildren().setAll(Views.label(files.loading().get(0).title() + "…", "reading"));
            }
        };
        InvalidationListener listener = changed -> refresh.run();
        workspace.documents().addListener(listener);
        files.loading().addListener(listener);
        files.recent().addListener(listener);
        instead.addListener((property, before, now) -> refresh.run());
        host.window().addEventHandler(WindowEvent.WINDOW_SHOWING, event -> refresh.run());
    }

    private static List<Offer> samples() throws IOException {
        Path folder = Path.of(System.getProperty(HOME_PROPERTY, ""), "samples");
        List<Path> scenes = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries =
                    Files.newDirectoryStream(folder, file -> Files.isRegularFile(file) && Formats.isSceneFile(file))) {
                entries.forEach(scenes::add);
            }
        }
        Collections.sort(scenes);
        Properties captions = new Properties();
        Path captionsFile = folder.resolve("captions.properties");
        if (Files.isRegularFile(captionsFile)) {
            try (Reader reader = Files.newBufferedReader(captionsFile)) {
                captions.load(reader);
            }
        }
        return scenes.stream()
                .map(file -> new Offer(file, captions.getProperty(String.valueOf(file.getFileName()), "")))
                .toList();
    }

    /** Fills a column below its heading, and hides it if there is nothing to list. */
    private void list(VBox column, List<Offer> offers) {
        column.setVisible(!offers.isEmpty());
        column.setManaged(!offers.isEmpty());
        for (Offer offer : offers) {
            Path path = offer.file();
            Hyperlink link =
                    new Hyperlink(String.valueOf(path.getFileName()), new FontIcon(MaterialDesignC.CUBE_OUTLINE));
            link.setMnemonicParsing(false);
            link.setTooltip(new Tooltip(path.toString()));
            link.setOnAction(event -> files.open(List.of(path)));
            link.setAccessibleHelp(offer.caption());
            column.getChildren().addAll(link, Views.label(offer.caption(), "caption"));
        }
    }
}
