package scenelens.ui.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;

/** The open files and the state that panels share. Use it on the UI thread. */
public final class Workspace {
    private final ObservableList<Document> documents = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<@Nullable Selection> selection = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Document> current = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.initial(UpAxis.Y));
    private final DoubleProperty aspect = new SimpleDoubleProperty(4.0 / 3);
    private final ObjectProperty<UpAxis> upAxis = new SimpleObjectProperty<>(UpAxis.Y);
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.DARK);
    private final StringProperty status = new SimpleStringProperty("");
    private final ObservableList<Document> readOnlyDocuments = FXCollections.unmodifiableObservableList(documents);
    private final BooleanBinding empty = Bindings.isEmpty(documents);
    private final List<Runnable> frameListeners = new ArrayList<>();
    private final List<Runnable> revealListeners = new ArrayList<>();
    private final List<Runnable> sceneListeners = new CopyOnWriteArrayList<>();
    private final List<Runnable> poseListeners = new CopyOnWriteArrayList<>();
    private final Map<Class<?>, Object> states = new HashMap<>();

    public ObservableList<Document> documents() {
        return readOnlyDocuments;
    }

    /** True while no file is open. */
    public BooleanExpression emptyProperty() {
        return empty;
    }

    /** Adds a file to the scene. The first one sets the up axis. */
    public void add(Document document) {
        if (documents.isEmpty()) {
            upAxis.set(document.asset().upAxis());
        }
        document.assetProperty().addListener((property, before, after) -> assetChanged(document, before, after));
        document.visibilityProperty().addListener((property, before, after) -> sceneChanged());
        document.momentProperty().addListener((property, before, after) -> poseListeners.forEach(Runnable::run));
        document.movingProperty().addListener((property, before, after) -> poseListeners.forEach(Runnable::run));
        documents.add(document);
        if (current.get() == null) {
            current.set(document);
        }
        sceneChanged();
    }

    public void remove(Document document) {
        Selection selected = selection();
        if (selected != null && selected.document() == document) {
            select(null);
        }
        if (current.get() == document) {
            current.set(documents.stream()
                    .filter(other -> other != document)
                    .findFirst()
                    .orElse(null));
        }
        documents.remove(document);
        sceneChanged();
    }

    public @Nullable Document current() {
        return current.get();
    }

    /** The file in which something was last selected, or else the first; null while none is open. */
    public ReadOnlyObjectProperty<@Nullable Document> currentProperty() {
        return current.getReadOnlyProperty();
    }

    public @Nullable Selection selection() {
        return selection.get();
    }

    /**
     * The one selection. When an asset changes, a selection that no longer fits is cut back before listeners that
     * were added to the document later hear of the change.
     */
    public ReadOnlyObjectProperty<@Nullable Selection> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    public void select(Document document, Reference reference) {
        select(new Selection(document, reference));
    }

    public void select(@Nullable Selection next) {
        if (next != null) {
            current.set(next.document());
        }
        if (!Objects.equals(next, selection())) {
            selection.set(next);
        }
    }

    /** Asks the viewport to frame the selection. */
    public void frameSelection() {
        frameListeners.forEach(Runnable::run);
    }

    public void onFrameSelection(Runnable listener) {
        frameListeners.add(listener);
    }

    /** The same, but with its surroundings and from a side where nothing hides it. */
    public void revealSelection() {
        revealListeners.forEach(Runnable::run);
    }

    public void onRevealSelection(Runnable listener) {
        revealListeners.add(listener);
    }

    /** Runs the listener after a file was added or closed, and after an asset or its visibility changed. */
    public void onSceneChanged(Runnable listener) {
        sceneListeners.add(listener);
    }

    /** Runs the listener after a file's moment changed, which may be on every frame, and when it starts or stops moving. */
    public void onPoseChanged(Runnable listener) {
        poseListeners.add(listener);
    }

    /** Whether a clip of any file plays or is scrubbed. */
    public boolean isMoving() {
        return documents.stream().anyMatch(document -> document.movingProperty().get());
    }

    /** The viewport's camera, in the files' own axes. */
    public ObjectProperty<Camera> cameraProperty() {
        return camera;
    }

    /** The viewport's width over its height. */
    public DoubleProperty aspectProperty() {
        return aspect;
    }

    public ObjectProperty<UpAxis> upAxisProperty() {
        return upAxis;
    }

    public ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    /** A line for the status bar, which shows it for a few seconds. */
    public StringProperty statusProperty() {
        return status;
    }

    /** The one object of a type that features share, made by whoever asks first. */
    public <T> T state(Class<T> type, Supplier<T> create) {
        if (!states.containsKey(type)) {
            states.put(type, create.get());
        }
        return Objects.requireNonNull(type.cast(states.get(type)));
    }

    private void assetChanged(Document document, Asset before, Asset after) {
        Selection selected = selection();
        if (selected != null && selected.document() == document && before != after) {
            select(document, References.fitted(selected.reference(), after));
        }
        sceneChanged();
    }

    private void sceneChanged() {
        sceneListeners.forEach(Runnable::run);
    }
}
