package scenelens.ui.viewport;

import java.util.concurrent.CompletableFuture;
import scenelens.ui.model.Workspace;

/** Gives up antialiasing for as long as a clip moves, if its first frames come slowly. */
final class PlayingQuality {
    private final Workspace workspace;
    private final Stage3d stage;
    private boolean moving;

    PlayingQuality(Workspace workspace, Stage3d stage) {
        this.workspace = workspace;
        this.stage = stage;
        workspace.onPoseChanged(this::follow);
        workspace.onSceneChanged(this::follow);
    }

    private void follow() {
        if (moving == workspace.isMoving()) {
            return;
        }
        moving = !moving;
        if (moving) {
            CompletableFuture<Void> unused =
                    new Pace(stage).isSlow().thenAccept(slow -> stage.setHurried(this, slow && moving));
        } else {
            stage.setHurried(this, false);
        }
    }
}
