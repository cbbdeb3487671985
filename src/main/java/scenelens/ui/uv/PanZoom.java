package scenelens.ui.uv;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;

/** What the wheel and the keys do to the view of a UV layout or a texture. */
public final class PanZoom {
    private static final double KEY_STEP_PX = 40;
    private static final double WHEEL_STEP_PX = 40;
    private static final double ZOOM_STEP = 1.25;

    private PanZoom() {}

    public static UnaryOperator<UvWindow> of(ScrollEvent event) {
        return window ->
                window.zoomed(Math.pow(ZOOM_STEP, event.getDeltaY() / WHEEL_STEP_PX), event.getX(), event.getY());
    }

    /** Empty for a key that neither pans nor zooms. */
    public static Optional<UnaryOperator<UvWindow>> of(KeyCode key) {
        return Optional.ofNullable(
                switch (key) {
                    case LEFT -> pan(KEY_STEP_PX, 0);
                    case RIGHT -> pan(-KEY_STEP_PX, 0);
                    case UP -> pan(0, KEY_STEP_PX);
                    case DOWN -> pan(0, -KEY_STEP_PX);
                    case PLUS, ADD, EQUALS -> zoom(ZOOM_STEP);
                    case MINUS, SUBTRACT -> zoom(1 / ZOOM_STEP);
                    default -> null;
                });
    }

    public static UnaryOperator<UvWindow> pan(double x, double y) {
        return window -> window.panned(x, y);
    }

    /** About the middle. */
    public static UnaryOperator<UvWindow> zoom(double factor) {
        return window -> window.zoomed(factor, window.width() / 2.0, window.height() / 2.0);
    }
}
