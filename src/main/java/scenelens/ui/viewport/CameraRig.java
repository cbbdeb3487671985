package scenelens.ui.viewport;

import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraMoves;
import scenelens.geometry.camera.Projection;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.ui.model.Workspace;

/** The workspace's camera in a picture of some size, and whether the user is moving it. */
final class CameraRig {
    private static final Duration REST = Duration.millis(250);

    /** Room around what is framed. */
    private static final double MARGIN = 1.04;

    private final Workspace workspace;
    private final ReadOnlyObjectWrapper<Projection> view;
    private final ReadOnlyObjectWrapper<Projection> restingView;
    private final ReadOnlyBooleanWrapper moving = new ReadOnlyBooleanWrapper();
    private final PauseTransition rest = new PauseTransition(REST);
    private Bounds scene = Bounds.EMPTY;

    /** What stays framed when the size changes; empty once the camera has moved. */
    private Bounds framed = Bounds.EMPTY;

    private @Nullable CameraRig partner;

    static CameraRig of(Workspace workspace) {
        return workspace.state(CameraRig.class, () -> new CameraRig(workspace));
    }

    private CameraRig(Workspace workspace) {
        this.workspace = workspace;
        view = new ReadOnlyObjectWrapper<>(new Projection(camera(), 800, 600));
        restingView = new ReadOnlyObjectWrapper<>(view.get());
        workspace.cameraProperty().addListener((property, before, after) -> {
            framed = Bounds.EMPTY;
            project(view.get().width(), view.get().height());
        });
        workspace.upAxisProperty().addListener((property, before, axis) -> set(CameraMoves.home(camera(), axis)));
        rest.setOnFinished(event -> {
            restingView.set(view.get());
            moving.set(false);
        });
    }

    Camera camera() {
        return workspace.cameraProperty().get();
    }

    UpAxis upAxis() {
        return workspace.upAxisProperty().get();
    }

    ReadOnlyObjectProperty<Projection> viewProperty() {
        return view.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Projection> restingViewProperty() {
        return restingView.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty movingProperty() {
        return moving.getReadOnlyProperty();
    }

    void setScene(Bounds bounds) {
        scene = bounds;
    }

    void resize(double width, double height) {
        if (width >= 1 && height >= 1) {
            workspace.aspectProperty().set(width / height);
            project(width, height);
            frame(framed);
        }
    }

    /** Jumps to a camera. */
    void set(Camera camera) {
        workspace.cameraProperty().set(CameraMoves.outside(camera, scene));
    }

    /** Takes one step of a continuous move. */
    void move(Camera camera) {
        stir();
        if (partner != null) {
            partner.stir();
        }
        set(camera);
    }

    /** From now on the two have one camera, and move together. */
    void link(CameraRig other) {
        partner = other;
        other.partner = this;
        workspace.upAxisProperty().bindBidirectional(other.workspace.upAxisProperty());
        workspace.cameraProperty().bindBidirectional(other.workspace.cameraProperty());
    }

    private void stir() {
        moving.set(true);
        rest.playFromStart();
    }

    void frame(Bounds bounds) {
        if (!bounds.isEmpty()) {
            Camera tight = camera().framing(bounds, workspace.aspectProperty().get());
            set(CameraMoves.zoom(tight, tight.target(), MARGIN));
            framed = bounds;
        }
    }

    void frameAll() {
        frame(partner == null ? scene : scene.union(partner.scene));
    }

    /** Frames a part of the scene; one without size, such as a vertex, gets some of its surroundings. */
    void framePart(Bounds part) {
        double room = part.diagonal() > 0 ? part.diagonal() * 0.1 : scene.diagonal() * 0.02;
        Bounds.Builder grown = new Bounds.Builder();
        grown.add(part.corner(0).sub(room, room, room));
        grown.add(part.corner(7).add(room, room, room));
        frame(grown.build());
    }

    private void project(double width, double height) {
        view.set(new Projection(camera(), width, height));
        if (!moving.get()) {
            restingView.set(view.get());
        }
    }
}
