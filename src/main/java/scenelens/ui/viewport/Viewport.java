package scenelens.ui.viewport;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.spatial.Ray;
import scenelens.render.Shader;
import scenelens.render.StillView;
import scenelens.ui.model.Host;
import scenelens.ui.model.Job;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.ArrayChoice;
import scenelens.ui.viewport.display.ArrayRamp;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.SceneSpace;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.ui.viewport.display.Tint;
import scenelens.work.Lazy;

/** What the 3D view offers its layers. Use it on the UI thread; scenes and projections may go to any thread. */
public final class Viewport {
    private final Host host;
    private final ViewOptions options;
    private final ViewportPane pane;
    private final CameraRig rig;
    private final ReadOnlyObjectProperty<ShownScene> scene;
    private final SceneTracker tracker;
    private final ObjectBinding<ClipPlane> clip;
    private final Lazy<Solid> solid = new Lazy<>();
    private final ObjectProperty<@Nullable Ray> pointerRay = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Tint> tint = new SimpleObjectProperty<>();

    private @Nullable ArrayRamp arrayRamp;

    /** Made on first use, since JavaFX warns of each of these parts where it has no 3D. */
    private record Solid(Stage3d stage, Uploader uploader) {}

    /** The colours that the theme gives to what is drawn. */
    public enum Ink {
        GRID,
        LINE,
        EDGE,
        NORMAL,
        SELECTION,
        HALO,
        X,
        Y,
        Z
    }

    Viewport(Host host, ViewOptions options, ViewportPane pane, CameraRig rig, SceneTracker tracker) {
        this.host = host;
        this.options = options;
        this.pane = pane;
        this.rig = rig;
        this.tracker = tracker;
        scene = tracker.sceneProperty();
        clip = options.clipPlane(scene);
        onChange(() -> arrayRamp = null, scene);
    }

    /** The view of a workspace, for features that rank after {@link ViewportFeature}. */
    static Viewport of(Workspace workspace) {
        return workspace.state(Viewport.class, () -> {
            throw new IllegalStateException("there is no viewport yet");
        });
    }

    /** Runs an action after any of the values changed. */
    public static void onChange(Runnable action, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.addListener((property, before, after) -> action.run());
        }
    }

    public Host host() {
        return host;
    }

    public ShownScene scene() {
        return scene.get();
    }

    /** Changes with the open files, their assets and what is hidden. Let go of the old scene when it does. */
    public ReadOnlyObjectProperty<ShownScene> sceneProperty() {
        return scene;
    }

    /** True while a clip plays and {@link #scene} lags behind it. Hide then what lies on the meshes. */
    public ObservableValue<Boolean> sceneLagsProperty() {
        return tracker.lagsProperty();
    }

    /** What is on screen now, even while {@link #scene} lags. */
    Job.Work<ShownScene> sceneNow() {
        return tracker.now();
    }

    /** Set by whoever shows the moving poses without a new scene for each. */
    BooleanProperty playback() {
        return tracker.playbackProperty();
    }

    void sortTranslucent() {
        solid().stage.sortTranslucent(view());
    }

    public Projection view() {
        return rig.viewProperty().get();
    }

    /** The camera and the size in pixels, at every change. */
    public ReadOnlyObjectProperty<Projection> viewProperty() {
        return rig.viewProperty();
    }

    /** The same, but only once the camera has come to rest. */
    public ReadOnlyObjectProperty<Projection> restingViewProperty() {
        return rig.restingViewProperty();
    }

    /** True while the user orbits, pans or zooms. */
    public ReadOnlyBooleanProperty movingProperty() {
        return rig.movingProperty();
    }

    public ObservableValue<ClipPlane> clipProperty() {
        return clip;
    }

    /** The ray under the pointer, less what is clipped; null while the pointer is elsewhere. */
    public ObjectProperty<@Nullable Ray> pointerRayProperty() {
        return pointerRay;
    }

    /** What colours the meshes in place of the shading; null for nothing. */
    public ObjectProperty<@Nullable Tint> tintProperty() {
        return tint;
    }

    public ObservableValue<Color> ink(Ink ink) {
        return pane.ink(ink);
    }

    /** A new, empty drawing. The title, such as "Drawing hair", shows while it is built. */
    public Drawing drawing(String title) {
        return new Drawing(
                solid().stage, solid().uploader, this::view, host.jobs().latest(title));
    }

    /** A new group for nodes of any kind, in world space: see {@link SceneSpace#toWorld()}. Add no lights. */
    public Group group(Pass pass) {
        Group group = new Group();
        solid().stage.group(pass).getChildren().add(group);
        return group;
    }

    /** A pane of the view's size that lies over the 3D picture and takes no mouse events. */
    public Pane imageLayer() {
        return pane.imageLayer();
    }

    /** A new still picture over what JavaFX draws, and below the selection. The id becomes its image's. */
    public Refinement stillOver(String id, String title, Refinement.Steps steps) {
        return new Refinement(this, solid().stage.over, id, title, steps);
    }

    /** The same below what JavaFX draws, for surfaces that are {@link Drawing#setHeldOut held out} there. */
    Refinement stillUnder(String id, String title, Refinement.Steps steps) {
        return new Refinement(this, solid().stage.under, id, title, steps);
    }

    /** The present view, with that many pixels to each of the window's. */
    StillView stillView(double scale) {
        return new StillView(
                view().camera(),
                (int) Math.max(1, Math.round(view().width() * scale)),
                (int) Math.max(1, Math.round(view().height() * scale)),
                clip.get().plane(),
                !options.culling.get());
    }

    Supplier<Shader> shader() {
        return options.shader(rig.upAxis());
    }

    public ReadOnlyObjectProperty<Shading> shadingProperty() {
        return options.shading;
    }

    /** Null unless the colours show an array. */
    @Nullable
    ArrayRamp arrayRamp() {
        ArrayChoice choice = options.shownArray.getValue();
        if (choice == null || arrayRamp == null || !arrayRamp.choice().equals(choice)) {
            arrayRamp = choice == null ? null : new ArrayRamp(scene(), choice);
        }
        return arrayRamp;
    }

    /** A new line of text in the corner of the view, which shows while it is not empty. */
    public StringProperty note() {
        return pane.note();
    }

    /** Whether what is drawn now takes long, as it does without a graphics card. Completes on the UI thread. */
    public CompletableFuture<Boolean> measureSlowness() {
        return newPace().isSlow();
    }

    void setHurried(Object who, boolean hurry) {
        solid().stage.setHurried(who, hurry);
    }

    Pace newPace() {
        return new Pace(solid().stage);
    }

    /** Puts a legend of a layer's own among the notes. */
    public void addLegend(Node legend) {
        pane.addNote(legend);
    }

    ViewOptions options() {
        return options;
    }

    ViewportPane pane() {
        return pane;
    }

    int argb(Ink ink) {
        return Argb.of(pane.color(ink));
    }

    private Solid solid() {
        return solid.get(() -> {
            Solid made = new Solid(new Stage3d(), new Uploader(rig.movingProperty()::get));
            pane.stageLayer().getChildren().add(made.uploader.node());
            pane.stageLayer().getChildren().addAll(made.stage.nodes());
            new PlayingQuality(host.workspace(), made.stage);
            onChange(() -> made.stage.show(view(), scene().bounds()), viewProperty(), scene);
            return made;
        });
    }
}
