package scenelens.ui.stage;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.Location;
import scenelens.scene.composition.Choice;
import scenelens.scene.composition.Composition;
import scenelens.scene.composition.LayerUse;
import scenelens.scene.composition.Part;
import scenelens.scene.composition.Resolved;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.SourceRequests;
import scenelens.ui.model.Workspace;

/** What the Stage tab shows for the selection. It resolves nothing while the tab is not in front or a clip plays. */
final class StageModel {
    static final int MOST_CHOICES = 2000;

    private record Asked(Part part, @Nullable Double seconds) {}

    private record Answer(List<Choice> choices, List<Resolved> properties) {}

    final BooleanProperty showing = new SimpleBooleanProperty();
    /** Of the current file; null if that has none. */
    final ObjectProperty<@Nullable Composition> composition = new SimpleObjectProperty<>();
    /** The selected part, or one without a node that was gone to from there. */
    final ObjectProperty<@Nullable Part> part = new SimpleObjectProperty<>();
    /** Whether any choice differs from what the file says. */
    final BooleanProperty overridden = new SimpleBooleanProperty();

    final StringProperty filter = new SimpleStringProperty("");
    final ObservableList<Choice> choices = FXCollections.observableArrayList();
    final ObservableList<Choice.Switch> switches = FXCollections.observableArrayList();
    final ObservableList<LayerUse> layers = FXCollections.observableArrayList();
    final FilteredList<Resolved> properties;

    private final ObservableList<Resolved> allProperties = FXCollections.observableArrayList();
    private final Workspace workspace;
    private final LatestJob resolving;
    private final BiConsumer<Document, Settings> reload;
    private @Nullable Asked asked;

    StageModel(Workspace workspace, Jobs jobs, BiConsumer<Document, Settings> reload) {
        this.workspace = workspace;
        this.reload = reload;
        resolving = jobs.latest("Resolving opinions");
        properties = new FilteredList<>(allProperties);
        filter.addListener((property, before, text) -> properties.setPredicate(resolved ->
                resolved.name().toLowerCase(Locale.ROOT).contains(text.strip().toLowerCase(Locale.ROOT))));
        workspace.onSceneChanged(this::followFile);
        workspace.currentProperty().addListener((property, before, after) -> followFile());
        workspace.selectionProperty().addListener((property, before, after) -> followSelection());
        workspace.onPoseChanged(this::resolve);
        showing.addListener((property, before, after) -> resolve());
        part.addListener((property, before, after) -> resolve());
    }

    boolean hasNode(Part other) {
        Document document = workspace.current();
        return document != null && References.fits(other.reference(), document.asset());
    }

    /** Selects the part's node, if it has one. */
    void goTo(Part next) {
        Document document = workspace.current();
        if (document != null && hasNode(next)) {
            workspace.select(document, next.reference());
        }
        part.set(next);
    }

    void read(Settings options) {
        Document document = workspace.current();
        if (document != null) {
            reload.accept(document, options);
        }
    }

    void reset() {
        Composition shown = composition.get();
        if (shown != null) {
            read(shown.asAuthored());
        }
    }

    void showSource(Location location) {
        Document document = workspace.current();
        if (document != null) {
            SourceRequests.of(workspace).show(new SourceRequests.Request(document, location, true));
        }
    }

    private void followFile() {
        Document document = workspace.current();
        Composition next = document == null ? null : Composition.of(document.asset());
        if (!Objects.equals(next, composition.get())) {
            composition.set(next);
            switches.setAll(next == null ? List.of() : next.switches());
            layers.setAll(next == null ? List.of() : next.layers());
            overridden.set(
                    document != null && next != null && !next.asAuthored().equals(document.readOptions()));
            followSelection();
        }
    }

    private void followSelection() {
        Document document = workspace.current();
        Composition shown = document == null ? null : Composition.of(document.asset());
        Selection selection = workspace.selection();
        part.set(
                document == null || shown == null
                        ? null
                        : shown.partOf(
                                document.asset(), selection == null ? new Reference.ToFile() : selection.reference()));
    }

    private void resolve() {
        Document document = workspace.current();
        Part shown = part.get();
        if (shown == null || document == null) {
            asked = null;
            resolving.cancel();
            choices.clear();
            allProperties.clear();
            return;
        }
        Asked next = new Asked(shown, document.momentProperty().get().time());
        if (showing.get() && !document.movingProperty().get() && !next.equals(asked)) {
            asked = next;
            resolving.submit(
                    progress ->
                            new Answer(shown.choices(MOST_CHOICES, progress), shown.resolve(next.seconds, progress)),
                    answer -> {
                        choices.setAll(answer.choices);
                        allProperties.setAll(answer.properties);
                    });
        }
    }
}
