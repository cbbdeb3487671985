package scenelens.ui.viewport;

import java.util.function.BiConsumer;
import javafx.scene.Group;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.section.SectionPlane;

/**
 * The handle of the clipping plane: a square on the plane that slides it, and a knob on its normal that turns it. It
 * lies over the picture, so the model cannot hide it, and it works without 3D too.
 */
final class SectionHandle {
    private static final double STEM_PX = 80;
    private static final double GRIP_PX = 14;

    /** The cosine within which the normal snaps to an axis: about four degrees. */
    private static final double SNAP = 0.9975;

    private final Viewport viewport;
    private final Line stem = new Line();
    private final Rectangle grip = new Rectangle(-GRIP_PX / 2, -GRIP_PX / 2, GRIP_PX, GRIP_PX);
    private final Circle knob = new Circle(GRIP_PX / 2);
    private final Group root = new Group(stem, knob, grip);

    /** The plane and the pointer when the drag began. */
    private @Nullable SectionPlane held;

    private final Vector2d pressed = new Vector2d();
    private boolean turning;

    SectionHandle(Viewport viewport) {
        this.viewport = viewport;
        stem.getStyleClass().add("section-stem");
        stem.setMouseTransparent(true);
        prepare(grip, "section-slide", "Drag to move the clipping plane", this::slide);
        prepare(knob, "section-turn", "Drag to turn the clipping plane", this::turn);
        root.setManaged(false);
        Pane layer = viewport.pane().handleLayer();
        layer.getChildren().add(root);
        Rectangle frame = new Rectangle();
        frame.widthProperty().bind(layer.widthProperty());
        frame.heightProperty().bind(layer.heightProperty());
        layer.setClip(frame);
        Viewport.onChange(this::place, viewport.clipProperty(), viewport.viewProperty());
        place();
        viewport.host().addGesture("Drag the square or the knob", "Move or turn the clipping plane");
    }

    private void prepare(Shape shape, String id, String help, BiConsumer<SectionPlane, Vector2d> drag) {
        shape.setId(id);
        shape.getStyleClass().add("section-handle");
        shape.setAccessibleText(help);
        Tooltip.install(shape, new Tooltip(help));
        shape.setOnMousePressed(event -> {
            held = viewport.clipProperty().getValue().plane();
            turning = shape.equals(knob);
            pressed.set(event.getSceneX(), event.getSceneY());
        });
        shape.setOnMouseDragged(event -> {
            if (held != null) {
                drag.accept(held, new Vector2d(event.getSceneX(), event.getSceneY()).sub(pressed));
            }
        });
        shape.setOnMouseReleased(event -> {
            held = null;
            place();
        });
    }

    private void place() {
        SectionPlane plane = viewport.clipProperty().getValue().plane();
        Vector3d foot =
                plane == null ? null : viewport.view().project(held != null && turning ? held.point() : plane.point());
        root.setVisible(foot != null);
        if (plane != null && foot != null) {
            Vector3d normal = onScreen(plane.normal());
            root.setTranslateX(foot.x);
            root.setTranslateY(foot.y);
            // Seen along the normal, the knob would lie under the square.
            boolean endOn = Math.hypot(normal.x, normal.y) * STEM_PX < GRIP_PX;
            stem.setEndX(endOn ? GRIP_PX : STEM_PX * normal.x);
            stem.setEndY(endOn ? 0 : STEM_PX * normal.y);
            knob.setCenterX(stem.getEndX());
            knob.setCenterY(stem.getEndY());
        }
    }

    /** Follows the pointer along the normal; where that points at the eye, dragging up pushes the plane away. */
    private void slide(SectionPlane plane, Vector2d moved) {
        Vector3d normal = onScreen(plane.normal());
        double seen = normal.x * normal.x + normal.y * normal.y;
        double pixels =
                seen > 0.05 ? (moved.x * normal.x + moved.y * normal.y) / seen : moved.y * Math.signum(normal.z);
        Projection view = viewport.view();
        set(plane.raised(pixels * view.pixelSize(view.depth(plane.point()))).point(), plane.normal());
    }

    /** The knob runs on a ball around the square, on the half where it was. */
    private void turn(SectionPlane plane, Vector2d moved) {
        Vector3d before = onScreen(plane.normal());
        double x = before.x + moved.x / STEM_PX;
        double y = before.y + moved.y / STEM_PX;
        double z = Math.sqrt(Math.max(0, 1 - x * x - y * y)) * (before.z < -1e-6 ? -1 : 1);
        Camera camera = viewport.view().camera();
        Vector3d normal = camera.right()
                .mul(x)
                .fma(-y, camera.upward())
                .fma(-z, camera.forward())
                .normalize();
        int axis = normal.maxComponent();
        set(
                plane.point(),
                Math.abs(normal.get(axis)) > SNAP
                        ? new Vector3d().setComponent(axis, Math.signum(normal.get(axis)))
                        : normal);
    }

    private void set(Vector3dc point, Vector3dc normal) {
        viewport.options().setClip(viewport.scene().bounds(), point, normal);
    }

    /** To the right, down, and towards the eye. */
    private Vector3d onScreen(Vector3dc direction) {
        Camera camera = viewport.view().camera();
        return new Vector3d(
                direction.dot(camera.right()), -direction.dot(camera.upward()), -direction.dot(camera.forward()));
    }
}
