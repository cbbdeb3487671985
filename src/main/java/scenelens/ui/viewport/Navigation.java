package scenelens.ui.viewport;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.camera.CameraMoves;
import scenelens.geometry.camera.Projection;
import scenelens.geometry.spatial.Picker;
import scenelens.geometry.spatial.Ray;
import scenelens.ui.model.Host;

/** Turns the mouse, the trackpad and the arrow keys into camera moves. */
final class Navigation {
    private static final double RADIANS_PER_PX = 0.008;
    private static final double ZOOM_PER_PX = 0.004;
    private static final double ZOOM_PER_NOTCH = 0.16;
    private static final double KEY_STEP_PX = 24;

    private final CameraRig rig;
    private final Viewport viewport;
    private double lastX;
    private double lastY;

    /** The point that a drag holds on to. */
    private Vector3dc grabbed = new Vector3d();

    /** Only a trackpad announces the start and end of its scrolling. */
    private boolean swiping;

    Navigation(Node surface, CameraRig rig, Viewport viewport) {
        this.rig = rig;
        this.viewport = viewport;
        surface.setOnMousePressed(event -> {
            surface.requestFocus();
            lastX = event.getX();
            lastY = event.getY();
            grabbed = pointAt(lastX, lastY);
        });
        surface.setOnMouseDragged(this::drag);
        surface.setOnScrollStarted(event -> swiping = true);
        surface.setOnScrollFinished(event -> swiping = false);
        surface.setOnScroll(this::scroll);
        surface.setOnZoom(event -> zoom(pointAt(event.getX(), event.getY()), 1 / event.getZoomFactor()));
        surface.setOnKeyPressed(this::press);
    }

    static void describe(Host host) {
        host.addGesture("Left drag, Alt+Left drag", "Orbit");
        host.addGesture("Middle, Right or Shift+Left drag", "Pan");
        host.addGesture("Wheel, pinch, Alt+Right drag", "Zoom towards the pointer");
        host.addGesture("Two fingers, with Shift", "Orbit, pan");
        host.addGesture("Arrows, with Shift; + and -", "Orbit, pan; zoom");
        host.addGesture("Click, double click", "Select a face or vertex, and frame it");
        host.addGesture("Shift+Click, Ctrl+Click", "Add to the selection, add or remove");
        host.addGesture("Right click", "Open the selection's menu");
    }

    private void drag(MouseEvent event) {
        if (event.isStillSincePress()) {
            return;
        }
        double dx = event.getX() - lastX;
        double dy = event.getY() - lastY;
        lastX = event.getX();
        lastY = event.getY();
        if (event.isSecondaryButtonDown() && event.isAltDown()) {
            zoom(grabbed, Math.exp(-(dx + dy) * ZOOM_PER_PX));
        } else if (event.isPrimaryButtonDown() && !event.isShiftDown()) {
            orbit(dx, dy);
        } else {
            pan(dx, dy, viewport.view().depth(grabbed));
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isShiftDown()) {
            pan(event.getDeltaX(), event.getDeltaY(), rig.camera().distance());
        } else if ((swiping || event.isInertia()) && !event.isShortcutDown() && !event.isControlDown()) {
            orbit(event.getDeltaX(), event.getDeltaY());
        } else if (event.getDeltaY() != 0) {
            double notches = event.getDeltaY() / Math.max(1, event.getMultiplierY());
            zoom(pointAt(event.getX(), event.getY()), Math.exp(-notches * ZOOM_PER_NOTCH));
        }
        event.consume();
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        double dx = key == KeyCode.RIGHT ? KEY_STEP_PX : key == KeyCode.LEFT ? -KEY_STEP_PX : 0;
        double dy = key == KeyCode.DOWN ? KEY_STEP_PX : key == KeyCode.UP ? -KEY_STEP_PX : 0;
        switch (key) {
            case LEFT, RIGHT, UP, DOWN -> {
                if (event.isShiftDown()) {
                    pan(dx, dy, rig.camera().distance());
                } else {
                    orbit(dx, dy);
                }
            }
            case PLUS, ADD, EQUALS -> zoom(rig.camera().target(), 0.8);
            case MINUS, SUBTRACT -> zoom(rig.camera().target(), 1 / 0.8);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void orbit(double dx, double dy) {
        rig.move(CameraMoves.orbit(rig.camera(), rig.upAxis(), -dx * RADIANS_PER_PX, dy * RADIANS_PER_PX));
    }

    private void pan(double dx, double dy, double depth) {
        double pixel = viewport.view().pixelSize(depth);
        rig.move(CameraMoves.pan(rig.camera(), dx * pixel, dy * pixel));
    }

    private void zoom(Vector3dc anchor, double factor) {
        rig.move(CameraMoves.zoom(rig.camera(), anchor, factor));
    }

    /** The surface under a pixel, or else the point there that is as far away as the target. */
    private Vector3dc pointAt(double x, double y) {
        Projection view = viewport.view();
        Picker picker = viewport.scene().readyPicker();
        Ray ray = viewport.clipProperty().getValue().cut(view.ray(x, y, 0));
        double distance = picker == null ? Double.POSITIVE_INFINITY : picker.distance(ray);
        return Double.isFinite(distance)
                ? ray.at(distance)
                : view.unproject(x, y, view.camera().distance());
    }
}
