package scenelens.ui.wizard;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A ball seen from the camera, on which the light is dragged, or moved with the arrow keys. */
final class LightPad extends Region {
    private static final double KEY_STEP = 0.1;

    private final Region light = new Region();
    private final Consumer<Vector3dc> moved;
    private final Vector3d direction = new Vector3d(0, 0, 1);

    /** Directions are right, up and towards the viewer. */
    LightPad(ObservableValue<Vector3dc> shown, Consumer<Vector3dc> moved) {
        this.moved = moved;
        getStyleClass().add("light-pad");
        light.getStyleClass().add("sun");
        getChildren().add(light);
        setFocusTraversable(true);
        shown.subscribe(now -> {
            if (now != null && now.lengthSquared() > 0) {
                now.normalize(direction);
                requestLayout();
            }
        });
        setOnMousePressed(this::point);
        setOnMouseDragged(this::point);
        setOnKeyPressed(this::press);
    }

    @Override
    protected void layoutChildren() {
        light.autosize();
        light.relocate(
                (1 + direction.x) / 2 * (getWidth() - light.getWidth()),
                (1 - direction.y) / 2 * (getHeight() - light.getHeight()));
    }

    private void point(MouseEvent event) {
        requestFocus();
        moveTo(2 * event.getX() / getWidth() - 1, 1 - 2 * event.getY() / getHeight());
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        if (key.isArrowKey()) {
            moveTo(
                    direction.x + step(key, KeyCode.RIGHT, KeyCode.LEFT),
                    direction.y + step(key, KeyCode.UP, KeyCode.DOWN));
            event.consume();
        }
    }

    private static double step(KeyCode key, KeyCode forward, KeyCode back) {
        return key == forward ? KEY_STEP : key == back ? -KEY_STEP : 0;
    }

    private void moveTo(double right, double up) {
        Vector3d towards = new Vector3d(right, up, Math.sqrt(Math.max(0, 1 - right * right - up * up))).normalize();
        moved.accept(new Vector3d(
                Math.round(100 * towards.x) / 100.0,
                Math.round(100 * towards.y) / 100.0,
                Math.round(100 * towards.z) / 100.0));
    }
}
