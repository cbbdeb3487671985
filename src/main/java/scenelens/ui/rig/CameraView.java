package scenelens.ui.rig;

import java.util.Objects;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.NodeRig;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;

/** Puts the workspace's camera where a file's camera is, and keeps it there through a clip until the user moves it. */
final class CameraView {
    private final Workspace workspace;
    private @Nullable Selection followed;
    private @Nullable Camera lastSet;

    CameraView(Workspace workspace) {
        this.workspace = workspace;
        workspace.onPoseChanged(() -> {
            if (followed != null) {
                look(workspace.cameraProperty().get().equals(lastSet) ? followed : null);
            }
        });
        workspace.onSceneChanged(() -> {
            if (followed != null && !workspace.documents().contains(followed.document())) {
                followed = null;
            }
        });
    }

    static @Nullable NodeRig cameraNode(@Nullable Selection selection) {
        NodeRig rigging = selection == null ? null : References.rigging(selection.asset(), selection.reference());
        return rigging == null || rigging.camera() == null ? null : rigging;
    }

    void look(@Nullable Selection selection) {
        followed = selection;
        NodeRig rigging = cameraNode(selection);
        if (selection == null || rigging == null) {
            return;
        }
        Matrix4dc world = selection.document().pose().pose().world(rigging.key());
        Camera camera = world == null
                ? null
                : through(
                        Objects.requireNonNull(rigging.camera()),
                        world,
                        workspace.cameraProperty().get());
        if (camera == null) {
            workspace.statusProperty().set("The lens or the transform of this camera gives no view");
        } else {
            lastSet = camera;
            workspace.cameraProperty().set(camera);
        }
    }

    /** It orbits about a point as deep as the target of the view before. Null for a flat transform or an impossible lens. */
    static @Nullable Camera through(Lens lens, Matrix4dc world, Camera before) {
        Vector3d eye = world.getTranslation(new Vector3d());
        Vector3d forward = world.transformDirection(new Vector3d(0, 0, -1)).normalize();
        Vector3d up = world.transformDirection(new Vector3d(0, 1, 0)).normalize();
        if (!eye.isFinite()
                || !forward.isFinite()
                || !up.isFinite()
                || !Double.isFinite(lens.height())
                || lens.height() <= 0
                || (!lens.parallel() && lens.height() >= Math.PI)) {
            return null;
        }
        double depth = before.target().sub(eye, new Vector3d()).dot(forward);
        return new Camera(
                eye,
                eye.fma(depth > before.distance() / 100 ? depth : before.distance(), forward, new Vector3d()),
                up,
                lens.parallel() ? before.fovDegrees() : Math.toDegrees(lens.height()),
                lens.parallel() ? lens.height() : 0);
    }
}
