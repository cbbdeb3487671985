package scenelens.ui.rig;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Projection;
import scenelens.ui.viewport.Sketch;

/** Draws gizmos in 2D over the picture, where no surface hides them. Each look is one path, which the stylesheet colours. */
final class GizmoSketch {
    private static final double DOT_PX = 3;
    private static final double AXIS_PX = 20;
    private static final double WIDEST_BONE_PX = 5;

    private final Group root = new Group();
    private final Map<Look, Path> paths = new EnumMap<>(Look.class);

    /** In the order of drawing. */
    private enum Look {
        JOINT,
        CAMERA,
        LIGHT,
        SELECTED,
        X,
        Y,
        Z
    }

    GizmoSketch(Pane layer) {
        root.setId("rig-gizmos");
        root.setManaged(false);
        for (Look look : Look.values()) {
            Path path = new Path();
            path.setId("gizmo-" + look.name().toLowerCase(Locale.ROOT));
            paths.put(look, path);
            root.getChildren().add(path);
        }
        // Over the pictures that other layers put here.
        root.setViewOrder(-1);
        layer.getChildren().add(root);
    }

    /** A selected gizmo always has its axes. */
    void draw(List<Gizmo> gizmos, Predicate<Gizmo> selected, boolean jointAxes, Projection view) {
        Pen pen = new Pen(view, new EnumMap<>(Look.class));
        for (Gizmo gizmo : gizmos) {
            boolean chosen = selected.test(gizmo);
            boolean joint = gizmo.kind() == Gizmo.Kind.JOINT;
            Look look = chosen ? Look.SELECTED : Look.valueOf(gizmo.kind().name());
            for (int at = 0; at < gizmo.lines().size(); at += 2) {
                pen.line(look, gizmo.lines().get(at), gizmo.lines().get(at + 1), joint);
            }
            pen.dot(look, gizmo.origin());
            if (chosen || (joint && jointAxes)) {
                pen.axes(gizmo);
            }
        }
        paths.forEach((look, path) -> path.getElements().setAll(pen.of(look)));
    }

    private record Pen(Projection view, Map<Look, List<PathElement>> strokes) {
        List<PathElement> of(Look look) {
            return strokes.computeIfAbsent(look, unused -> new ArrayList<>());
        }

        /** A bone is a kite, widest near the joint that moves it. */
        void line(Look look, Vector3dc from, Vector3dc to, boolean bone) {
            Vector3d a = pixel(Sketch.inFront(view, from, to));
            Vector3d b = pixel(Sketch.inFront(view, to, from));
            if (a == null || b == null) {
                return;
            }
            double length = Math.hypot(b.x - a.x, b.y - a.y);
            if (!bone || length < 1) {
                of(look).addAll(List.of(new MoveTo(a.x, a.y), new LineTo(b.x, b.y)));
                return;
            }
            double width = Math.min(WIDEST_BONE_PX, length / 8) / length;
            Vector3d waist = a.lerp(b, 0.2, new Vector3d());
            double x = (a.y - b.y) * width;
            double y = (b.x - a.x) * width;
            of(look).addAll(List.of(
                    new MoveTo(a.x, a.y),
                    new LineTo(waist.x + x, waist.y + y),
                    new LineTo(b.x, b.y),
                    new LineTo(waist.x - x, waist.y - y),
                    new ClosePath()));
        }

        void dot(Look look, Vector3dc point) {
            Vector3d at = pixel(point);
            if (at != null) {
                of(look).addAll(List.of(
                        new MoveTo(at.x - DOT_PX, at.y),
                        new ArcTo(DOT_PX, DOT_PX, 0, at.x + DOT_PX, at.y, false, false),
                        new ArcTo(DOT_PX, DOT_PX, 0, at.x - DOT_PX, at.y, false, false),
                        new ClosePath()));
            }
        }

        void axes(Gizmo gizmo) {
            Vector3d origin = gizmo.origin();
            double length = AXIS_PX * view.pixelSize(view.depth(origin));
            List<Look> looks = List.of(Look.X, Look.Y, Look.Z);
            for (int axis = 0; axis < 3 && length > 0; axis++) {
                line(
                        looks.get(axis),
                        origin,
                        gizmo.world()
                                .getColumn(axis, new Vector3d())
                                .normalize(length)
                                .add(origin),
                        false);
            }
        }

        private @Nullable Vector3d pixel(Vector3dc point) {
            Vector3d pixel = view.project(point);
            return pixel != null && pixel.isFinite() && pixel.z >= Sketch.near(view) / 2 ? pixel : null;
        }
    }
}
