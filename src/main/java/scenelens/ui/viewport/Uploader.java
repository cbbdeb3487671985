package scenelens.ui.viewport;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.shape.MeshView;

/**
 * Hands large pictures to the graphics card a chunk per frame. JavaFX uploads a mesh when it first draws it, so each
 * is drawn once in a SubScene of one pixel, which leaves the viewport itself untouched until all are there.
 */
final class Uploader {
    private final Group shown = new Group();
    private final SubScene subScene = new SubScene(shown, 1, 1, true, SceneAntialiasing.DISABLED);
    private final Map<Object, Upload> waiting = new LinkedHashMap<>();
    private final BooleanSupplier paused;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            step();
        }
    };

    private record Upload(Iterator<List<MeshView>> frames, Runnable done) {}

    Uploader(BooleanSupplier paused) {
        this.paused = paused;
        PerspectiveCamera camera = new PerspectiveCamera(true);
        camera.setTranslateZ(1e6);
        subScene.setCamera(camera);
        subScene.setManaged(false);
        subScene.setMouseTransparent(true);
    }

    Node node() {
        return subScene;
    }

    /** Uploads one list of views per frame, in place of what the owner asked for before. */
    void upload(Object owner, List<List<MeshView>> frames, Runnable done) {
        waiting.put(owner, new Upload(frames.iterator(), done));
        timer.start();
    }

    void cancel(Object owner) {
        waiting.remove(owner);
    }

    boolean isBusyFor(Object owner) {
        return waiting.containsKey(owner);
    }

    private void step() {
        shown.getChildren().clear();
        if (waiting.isEmpty()) {
            timer.stop();
        } else if (!paused.getAsBoolean()) {
            Map.Entry<Object, Upload> first = waiting.entrySet().iterator().next();
            Upload upload = first.getValue();
            if (upload.frames.hasNext()) {
                upload.frames.next().forEach(view -> shown.getChildren().add(twin(view)));
            } else {
                waiting.remove(first.getKey());
                upload.done.run();
            }
        }
    }

    private static MeshView twin(MeshView view) {
        MeshView twin = new MeshView(view.getMesh());
        twin.setMaterial(view.getMaterial());
        return twin;
    }
}
