package scenelens.ui.model;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Moment;
import scenelens.option.Settings;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.graph.Origin;
import scenelens.scene.shape.Attribute;

/** One open file. Use it on the UI thread; hand its {@link Asset} and {@link Visibility} to background work. */
public final class Document {
    private final Charset encoding;

    private final ReadOnlyObjectWrapper<Asset> asset;
    private final ObservableList<Finding> findings = FXCollections.observableArrayList();
    private final ObjectProperty<Visibility> visibility = new SimpleObjectProperty<>(Visibility.AS_IN_FILE);
    private final ObjectProperty<Moment> moment = new SimpleObjectProperty<>(Moment.DEFAULT);
    private final BooleanProperty moving = new SimpleBooleanProperty();
    private final IntegerProperty uvSet = new SimpleIntegerProperty();
    private final ReadOnlyBooleanWrapper unsaved = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper undoLabel = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper redoLabel = new ReadOnlyStringWrapper("");
    private final Deque<Step> undone = new ArrayDeque<>();
    private final Deque<Step> done = new ArrayDeque<>();
    private Matrix4dc placement;
    private Asset unplaced;
    private Asset onDisk;
    private Asset saved;
    private @Nullable ShownPose pose;

    private record Step(String label, Asset before, Asset after) {}

    public Document(Asset read, Charset encoding) {
        this(read, encoding, AssetNode.IDENTITY);
    }

    /** For a file that a node of another file names. {@code placement} becomes part of the root's transform. */
    public Document(Asset read, Charset encoding, Matrix4dc placement) {
        this.encoding = encoding;
        this.placement = placement;
        unplaced = read;
        onDisk = placed(read, placement);
        saved = onDisk;
        asset = new ReadOnlyObjectWrapper<>(onDisk);
        findings.setAll(read.findings());
    }

    public Asset asset() {
        return asset.get();
    }

    /** Changes with each fix, undo, redo and reload. */
    public ReadOnlyObjectProperty<Asset> assetProperty() {
        return asset.getReadOnlyProperty();
    }

    /** The asset as it was last read, before any fix. */
    public Asset onDisk() {
        return onDisk;
    }

    public Path file() {
        return asset().file();
    }

    public String name() {
        return asset().name();
    }

    /** Of the file's text, where it has no byte order mark. */
    public Charset encoding() {
        return encoding;
    }

    /** What the user has chosen among the readers' options. */
    public Settings readOptions() {
        Origin origin = onDisk.origin();
        return origin == null ? Settings.DEFAULTS : origin.options();
    }

    /** A state of the asset where the file itself has it and not where another file places it. */
    public Asset unplaced(Asset state) {
        return onDisk == unplaced
                ? state
                : state.withRoot(state.root().toBuilder()
                        .transform(unplaced.root().transform())
                        .build());
    }

    /** Set to what reading noticed just before the asset changes. Whoever runs the rules replaces the content. */
    public ObservableList<Finding> findings() {
        return findings;
    }

    public Visibility visibility() {
        return visibility.get();
    }

    public ObjectProperty<Visibility> visibilityProperty() {
        return visibility;
    }

    public boolean isVisible(Instance instance) {
        return visibility().shows(instance);
    }

    /** The pose to show. It is no edit: {@link #asset} stays as the file has it, and undo knows nothing of it. */
    public ObjectProperty<Moment> momentProperty() {
        return moment;
    }

    /** The asset at that moment. It is the same object until either changes. */
    public ShownPose pose() {
        ShownPose known = pose;
        if (known == null || known.asset() != asset() || !known.moment().equals(moment.get())) {
            known = new ShownPose(asset(), moment.get());
            pose = known;
        }
        return known;
    }

    /** True while a clip plays or is scrubbed. What is slow to follow the pose waits for the end of that. */
    public BooleanProperty movingProperty() {
        return moving;
    }

    /** The {@link Attribute#unit()} of the texture coordinates to show. */
    public IntegerProperty uvSetProperty() {
        return uvSet;
    }

    /** Replaces the asset, as a step that can be undone. The label is such as "Weld vertices". */
    public void apply(String label, Asset changed) {
        done.push(new Step(label, asset(), changed));
        undone.clear();
        show(changed);
    }

    public void undo() {
        if (!done.isEmpty()) {
            undone.push(done.pop());
            show(undone.getFirst().before());
        }
    }

    public void redo() {
        if (!undone.isEmpty()) {
            done.push(undone.pop());
            show(done.getFirst().after());
        }
    }

    /** What {@link #undo()} would take back; empty if nothing. */
    public ReadOnlyStringProperty undoLabelProperty() {
        return undoLabel.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty redoLabelProperty() {
        return redoLabel.getReadOnlyProperty();
    }

    public boolean isUnsaved() {
        return unsaved.get();
    }

    /** Whether the asset holds fixes that no file does. */
    public ReadOnlyBooleanProperty unsavedProperty() {
        return unsaved.getReadOnlyProperty();
    }

    /** Tells that a save wrote this state of the document. */
    public void markSaved(Asset written) {
        saved = written;
        unsaved.set(differs(asset()));
    }

    /** Takes a fresh reading of the file, and forgets all fixes. */
    public void reload(Asset read) {
        done.clear();
        undone.clear();
        unplaced = read;
        onDisk = placed(read, placement);
        saved = onDisk;
        show(onDisk);
    }

    /** Whether the asset is just what reading the file gives, neither changed nor moved. */
    public boolean isAsRead() {
        return asset() == unplaced;
    }

    /** Puts the whole file somewhere else, for this reading and later ones. Like a reload, it forgets all fixes. */
    public void place(Matrix4dc newPlacement) {
        placement = newPlacement;
        reload(unplaced);
    }

    private static Asset placed(Asset read, Matrix4dc placement) {
        if (placement.equals(AssetNode.IDENTITY, 0)) {
            return read;
        }
        AssetNode root = read.root().toBuilder()
                .transform(placement.mul(read.root().transform(), new Matrix4d()))
                .build();
        return read.withRoot(root).withFindings(read.findings()).withSource(read.source());
    }

    private void show(Asset next) {
        undoLabel.set(done.isEmpty() ? "" : done.getFirst().label());
        redoLabel.set(undone.isEmpty() ? "" : undone.getFirst().label());
        unsaved.set(differs(next));
        findings.setAll(next.findings());
        moment.set(pose().momentIn(next));
        asset.set(next);
    }

    private boolean differs(Asset state) {
        return !state.equals(saved) && !state.equals(onDisk);
    }
}
