package scenelens.ui.source;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.scene.composition.Composition;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Selection;
import scenelens.ui.model.SourceRequests;
import scenelens.ui.model.Workspace;

/** Which file and line the Source tab shows. It reads nothing while the tab is not in front. */
final class SourceModel {
    private final Workspace workspace;
    private final LatestJob indexing;
    private final LatestJob linking;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final ObservableList<Path> files = FXCollections.observableArrayList();
    private final Map<Path, String> names = new LinkedHashMap<>();
    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable ShownText> text = new SimpleObjectProperty<>();
    private final IntegerProperty line = new SimpleIntegerProperty();
    private final StringProperty message = new SimpleStringProperty("");
    private @Nullable Document document;
    private @Nullable Asset onDisk;
    /** The selection that the current line already stands for. */
    private @Nullable Selection followed;

    private boolean indexed;

    SourceModel(Workspace workspace, Jobs jobs) {
        this.workspace = workspace;
        indexing = jobs.latest("Counting lines");
        linking = jobs.latest("Finding the line");
        SourceRequests.of(workspace).onRequest(this::show);
        workspace.onSceneChanged(this::update);
        workspace.selectionProperty().addListener((property, before, after) -> update());
        showing.addListener((property, before, after) -> update());
    }

    /** Goes to a place instead of the present selection's line, which was made just before. */
    private void show(SourceRequests.Request request) {
        followed = workspace.selection();
        linking.cancel();
        setDocument(request.document());
        goTo(request.location().file(), request.location().line());
        showing.set(showing.get() || request.toFront());
    }

    /** Setting this brings the tab to the front. */
    BooleanProperty showingProperty() {
        return showing;
    }

    /** The document's file, then its companions. */
    ObservableList<Path> files() {
        return files;
    }

    /** Layers often share a file name, and then get their folders too. */
    String nameOf(Path path) {
        return names.getOrDefault(path, String.valueOf(path.getFileName()));
    }

    ReadOnlyObjectProperty<@Nullable Path> fileProperty() {
        return file;
    }

    /** Null until the file's lines are counted, and where {@link #messageProperty} says why there is no text. */
    ReadOnlyObjectProperty<@Nullable ShownText> textProperty() {
        return text;
    }

    /** The marked line, from 1; 0 for none. */
    ReadOnlyIntegerProperty lineProperty() {
        return line;
    }

    ReadOnlyStringProperty messageProperty() {
        return message;
    }

    /** The first finding that is placed at a line of the shown file. */
    Optional<Finding> findingAt(int number) {
        Path shown = file.get();
        ShownText lines = text.get();
        return document == null || shown == null || lines == null
                ? Optional.empty()
                : document.findings().stream()
                        .filter(finding -> SourceLinks.isAt(finding.location(), shown, lines, number))
                        .findFirst();
    }

    void goTo(Path shown, long number) {
        if (!shown.equals(file.get())) {
            dropText();
            if (!files.contains(shown)) {
                files.add(shown);
            }
            file.set(shown);
        }
        line.set((int) Math.min(number, Integer.MAX_VALUE));
        index();
    }

    /** Marks a line and selects what it defines. */
    void choose(int number) {
        Document owner = document;
        Path shown = file.get();
        ShownText lines = text.get();
        if (owner == null || shown == null || lines == null || lines.lineCount() == 0) {
            return;
        }
        int chosen = Math.max(1, Math.min(number, lines.lineCount()));
        line.set(chosen);
        Asset asset = owner.asset();
        linking.submit(progress -> Optional.ofNullable(SourceLinks.at(asset, shown, chosen, progress)), found -> {
            if (found.isPresent() && owner == document && owner.asset() == asset) {
                followed = new Selection(owner, found.get());
                workspace.select(followed);
            }
        });
    }

    private void update() {
        setDocument(workspace.current());
        Selection selection = workspace.selection();
        if (showing.get() && !Objects.equals(selection, followed)) {
            followed = selection;
            follow(selection);
        }
        index();
    }

    private void follow(@Nullable Selection selection) {
        if (selection == null) {
            linking.cancel();
            line.set(0);
            return;
        }
        Asset asset = selection.asset();
        linking.submit(
                progress -> Optional.ofNullable(SourceLinks.locate(asset, selection.reference(), progress)),
                found -> found.ifPresentOrElse(place -> goTo(place.file(), place.line()), () -> line.set(0)));
    }

    private void setDocument(@Nullable Document next) {
        Asset read = next == null ? null : next.onDisk();
        if (next == document && read == onDisk) {
            return;
        }
        Path stay = next == document ? file.get() : null;
        document = next;
        onDisk = read;
        linking.cancel();
        dropText();
        names.clear();
        Composition composition = read == null ? null : Composition.of(read);
        if (read != null) {
            names.put(read.file(), read.name());
        }
        if (composition != null) {
            composition.layers().forEach(layer -> Optional.ofNullable(layer.file())
                    .ifPresent(path -> names.put(path, layer.name())));
        } else if (read != null) {
            read.companions().stream().filter(Files::isRegularFile).forEach(path -> names.put(path, nameOf(path)));
        }
        files.setAll(names.keySet());
        if (!files.contains(stay)) {
            file.set(read == null ? null : read.file());
            line.set(0);
        }
        if (next == null) {
            followed = null;
        }
    }

    private void index() {
        Path shown = file.get();
        if (!indexed && showing.get() && shown != null && document != null) {
            indexed = true;
            Charset encoding = document.encoding();
            Asset read = document.onDisk();
            message.set("Counting lines\u2026");
            indexing.submit(
                    progress -> ShownText.open(read, shown, encoding, progress),
                    text::set,
                    failure -> message.set(shown.getFileName() + ": " + FileException.explain(failure) + "."));
        }
    }

    private void dropText() {
        indexing.cancel();
        indexed = false;
        ShownText old = text.get();
        text.set(null);
        message.set("");
        IOUtils.closeQuietly(old);
    }
}
