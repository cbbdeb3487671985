package scenelens.ui.viewport;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.TextAlignment;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.camera.Projection;
import scenelens.ui.viewport.display.Marks;

/** Marks of a fixed size in pixels, drawn in 2D over the picture and so never hidden. */
public final class Sketch {
    private static final int MAX_TAGS = 150;
    private static final double DOT_PX = 7;
    private static final double LABEL_CELL_PX = 22;

    /** More dots than these are drawn small, or they would bury the surface that they lie on. */
    private static final int CROWD = 200;

    private static final double CROWDED_DOT_PX = 3;

    private final Viewport viewport;
    private final boolean bold;
    private final Canvas canvas = new Canvas();
    private final GraphicsContext pen = canvas.getGraphicsContext2D();
    private Marks marks = Marks.NONE;

    /** Bold marks, in the colour of the selection and with a halo. */
    public Sketch(Viewport viewport) {
        this(viewport, true);
    }

    Sketch(Viewport viewport, boolean bold) {
        this.bold = bold;
        this.viewport = viewport;
        canvas.setManaged(false);
        viewport.pane().sketchLayer().getChildren().add(canvas);
        Viewport.onChange(this::draw, viewport.viewProperty(), viewport.ink(Viewport.Ink.LINE));
    }

    public void show(Marks next) {
        marks = next;
        draw();
    }

    private void draw() {
        Projection view = viewport.view();
        canvas.setVisible(!marks.equals(Marks.NONE));
        if (!canvas.isVisible()) {
            return;
        }
        canvas.setWidth(view.width());
        canvas.setHeight(view.height());
        pen.clearRect(0, 0, view.width(), view.height());
        if (!bold) {
            drawLines(view, viewport.pane().color(Viewport.Ink.LINE), 0.5);
            return;
        }
        Color ink = viewport.pane().color(Viewport.Ink.SELECTION);
        Color halo = viewport.pane().color(Viewport.Ink.HALO);
        pen.setLineCap(StrokeLineCap.SQUARE);
        drawLines(view, halo, 3.5);
        drawLines(view, ink, 2);
        double dotPx = marks.dots().size() > CROWD ? CROWDED_DOT_PX : DOT_PX;
        drawDots(view, halo, dotPx * 9 / 7);
        drawDots(view, ink, dotPx);
        drawTags(view, ink, halo);
    }

    private void drawLines(Projection view, Color color, double widthPx) {
        pen.setStroke(color);
        pen.setLineWidth(widthPx);
        for (int i = 0; i < marks.lines().size(); i += 2) {
            Vector3d from = view.project(
                    inFront(view, marks.lines().get(i), marks.lines().get(i + 1)));
            Vector3d to = view.project(
                    inFront(view, marks.lines().get(i + 1), marks.lines().get(i)));
            if (from != null && to != null) {
                pen.strokeLine(from.x, from.y, to.x, to.y);
            }
        }
    }

    /** A line's end, moved towards its other end until it is in front of the camera. */
    public static Vector3dc inFront(Projection view, Vector3dc end, Vector3dc other) {
        double near = near(view);
        double depth = view.depth(end);
        double otherDepth = view.depth(other);
        return depth >= near || otherDepth < near
                ? end
                : end.lerp(other, (near - depth) / (otherDepth - depth), new Vector3d());
    }

    /** The depth at which lines are cut. */
    public static double near(Projection view) {
        return view.camera().isOrthographic()
                ? Double.NEGATIVE_INFINITY
                : view.camera().distance() / 100;
    }

    private void drawDots(Projection view, Color color, double sizePx) {
        pen.setFill(color);
        for (Vector3dc dot : marks.dots()) {
            Vector3d pixel = view.project(dot);
            if (pixel != null) {
                pen.fillOval(pixel.x - sizePx / 2, pixel.y - sizePx / 2, sizePx, sizePx);
            }
        }
    }

    /** A tag that would cover an earlier one is left out until zooming makes room, and so is the only one of a crowd. */
    private void drawTags(Projection view, Color ink, Color halo) {
        Map<Vector3d, String> placed = new LinkedHashMap<>();
        int inView = 0;
        for (Marks.Tag tag : marks.tags()) {
            Vector3d at = view.project(tag.point());
            if (at != null && canvas.contains(at.x, at.y)) {
                inView++;
                if (placed.size() < MAX_TAGS
                        && placed.keySet().stream()
                                .allMatch(other -> Vector2d.distance(other.x, other.y, at.x, at.y) > LABEL_CELL_PX)) {
                    placed.put(at, tag.text());
                }
            }
        }
        if (placed.size() == 1 && inView > 1) {
            return;
        }
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setTextBaseline(VPos.CENTER);
        placed.forEach((at, text) -> {
            double width = 8 + 7.5 * text.length();
            pen.setFill(halo);
            pen.fillRoundRect(at.x - width / 2, at.y - 23, width, 17, 6, 6);
            pen.setFill(ink);
            pen.fillText(text, at.x, at.y - 15);
        });
    }
}
