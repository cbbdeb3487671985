package scenelens.ui.viewport;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Hair;
import scenelens.ui.model.Document;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.ShownPose;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.MeshPicture;
import scenelens.ui.viewport.display.MovingPicture;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.ShownScene;

/** Stands in for the meshes with a {@link MovingPicture} from when a clip starts to move until they show its last pose. */
final class Playback {
    private final Viewport viewport;
    private final Workspace workspace;
    private final LatestJob building;
    private final Runnable shownChanged;
    private final Map<Pass, Group> groups = new EnumMap<>(Pass.class);
    private final Map<Document, ShownPose> posed = new HashMap<>();
    private @Nullable Recipe recipe;
    private @Nullable MovingPicture picture;
    private boolean shown;

    private record Recipe(ShownScene scene, MeshPicture.Style style, boolean culled) {
        boolean serves(Recipe other) {
            return scene.differsOnlyInPose(other.scene) && style.equals(other.style) && culled == other.culled;
        }
    }

    Playback(Viewport viewport, Runnable shownChanged) {
        this.viewport = viewport;
        this.shownChanged = shownChanged;
        workspace = viewport.host().workspace();
        building = viewport.host().jobs().latest("Preparing to play");
        for (Pass pass : Pass.values()) {
            groups.put(pass, viewport.group(pass));
        }
        viewport.host().holdScreenshot(() -> !building.busyProperty().get());
    }

    boolean isShown() {
        return shown;
    }

    /**
     * Follows the documents' poses if they move. Where it cannot, the scene is drawn anew for each frame.
     *
     * @param whole whether the scene is small enough to be drawn without a stand-in
     */
    void update(MeshPicture.Style style, boolean whole) {
        Recipe wanted =
                new Recipe(viewport.scene(), style, viewport.options().culling.get());
        boolean possible = whole
                && workspace.documents().stream().allMatch(Playback::movesOnlyMeshes)
                && MovingPicture.suits(style.shading())
                && viewport.clipProperty().getValue().equals(ClipPlane.NONE);
        boolean neverBuilt = picture == null && !building.busyProperty().get() && !workspace.isMoving();
        if (recipe != null && (!possible || neverBuilt || !recipe.serves(wanted))) {
            drop();
        }
        boolean plays = possible && workspace.isMoving();
        if (plays && recipe == null) {
            recipe = wanted;
            building.submit(progress -> new MovingPicture(wanted.scene, style, wanted.culled, progress), this::take);
        }
        viewport.playback().set(plays);
        follow();
    }

    /** A cache replaces shapes, and hair has a picture of its own. */
    private static boolean movesOnlyMeshes(Document document) {
        ShownPose shown = document.pose();
        return shown.moment().time() == null
                || (!shown.pose().changesShapes()
                        && shown.asset().shapes().stream().noneMatch(Hair.class::isInstance));
    }

    /** Tells that the meshes are drawn in the scene's pose. */
    void handBack() {
        if (!viewport.playback().get()) {
            setShown(false);
        }
    }

    private void take(MovingPicture built) {
        picture = built;
        follow();
    }

    private void follow() {
        MovingPicture ready = picture;
        if (ready != null && viewport.playback().get()) {
            for (Document document : workspace.documents()) {
                ShownPose pose = document.pose();
                if (posed.put(document, pose) != pose) {
                    ready.pose(document, pose.pose());
                }
            }
            setShown(true);
        }
    }

    private void drop() {
        building.cancel();
        setShown(false);
        recipe = null;
        picture = null;
        posed.clear();
    }

    private void setShown(boolean show) {
        MovingPicture ready = picture;
        if (show != shown && ready != null) {
            shown = show;
            groups.forEach((pass, group) -> group.getChildren().setAll(show ? ready.views(pass) : List.of()));
            viewport.sortTranslucent();
            shownChanged.run();
        }
    }
}
