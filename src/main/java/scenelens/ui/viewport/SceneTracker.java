package scenelens.ui.viewport;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.Document;
import scenelens.ui.model.Job;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.ui.viewport.display.Textures;

/** Keeps a {@link ShownScene} in step with the open files. */
final class SceneTracker {
    private final Workspace workspace;
    private final LatestJob job;
    private final ReadOnlyObjectWrapper<ShownScene> scene = new ReadOnlyObjectWrapper<>(ShownScene.EMPTY);
    private final InvalidationListener uvSetChanged = changed -> update();
    private final BooleanProperty playback = new SimpleBooleanProperty();
    private final ReadOnlyBooleanWrapper lags = new ReadOnlyBooleanWrapper();
    private final ArrivalListener arrival;
    private Map<Document, ShownScene.Source> sources = Map.of();
    private Set<Document> shown = Set.of();

    /** Hears that a scene with a newly opened file is about to be shown. */
    interface ArrivalListener {
        void arrived(Bounds bounds, boolean first);
    }

    SceneTracker(Workspace workspace, Jobs jobs, ArrivalListener arrival) {
        this.workspace = workspace;
        this.arrival = arrival;
        job = jobs.latest("Placing shapes");
        workspace.onSceneChanged(this::update);
        workspace.onPoseChanged(this::followPose);
        playback.addListener((property, before, plays) -> {
            if (plays) {
                lags.set(true);
            } else {
                update();
            }
        });
    }

    ReadOnlyObjectProperty<ShownScene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    boolean isBusy() {
        return job.busyProperty().get();
    }

    /** While it is true, a new pose makes no new scene. */
    BooleanProperty playbackProperty() {
        return playback;
    }

    ReadOnlyBooleanProperty lagsProperty() {
        return lags.getReadOnlyProperty();
    }

    Job.Work<ShownScene> now() {
        ShownScene known = scene.get();
        List<ShownScene.Source> current =
                workspace.documents().stream().map(this::source).toList();
        return lags.get() ? progress -> ShownScene.of(current, progress) : progress -> known;
    }

    private void followPose() {
        if (!playback.get()) {
            update();
        }
    }

    private void update() {
        sources.keySet().forEach(document -> document.uvSetProperty().removeListener(uvSetChanged));
        Map<Document, ShownScene.Source> now = new LinkedHashMap<>();
        for (Document document : workspace.documents()) {
            document.uvSetProperty().addListener(uvSetChanged);
            now.put(document, source(document));
        }
        sources = now;
        if (!now.keySet().containsAll(shown)) {
            shown = shown.stream().filter(now::containsKey).collect(Collectors.toSet());
            scene.set(ShownScene.EMPTY);
        }
        job.submit(progress -> ShownScene.of(List.copyOf(now.values()), progress), built -> {
            if (!shown.containsAll(now.keySet())) {
                arrival.arrived(built.bounds(), shown.isEmpty());
            }
            shown = Set.copyOf(now.keySet());
            scene.set(built);
            lags.set(playback.get());
        });
    }

    /** Decoded textures last as long as the asset is the same one: a reload may bring new pixels under old names. */
    private ShownScene.Source source(Document document) {
        ShownScene.Source before = sources.get(document);
        Asset asset = document.asset();
        Textures textures = before != null && before.pose().asset() == asset ? before.textures() : new Textures(asset);
        return new ShownScene.Source(
                document,
                document.pose(),
                document.visibility(),
                document.uvSetProperty().get(),
                textures);
    }
}
