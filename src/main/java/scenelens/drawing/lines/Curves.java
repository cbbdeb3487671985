package scenelens.drawing.lines;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.visibility.Tracer;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;

/** Traces line primitives, points and hair. For one thread. */
public final class Curves {
    private static final int GRAIN = 1 << 13;
    private static final double THINNEST_HAIR = 0.2;
    private static final int TONES = 4;
    private static final double DARKEST = 0.6;

    /** Colours that change from vertex to vertex keep steps of this many levels, so that lines can share inks. */
    private static final int COLOR_STEP = 17;

    /** Widths keep this many steps to a doubling. */
    private static final int WIDTH_STEPS = 3;

    private final Instance instance;
    private final LineStyles styles;
    private final Matrix4d toView;
    private final PageProjection projection;
    private final Tracer tracer;
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();

    private Curves(Instance instance, LineStyles styles, PageProjection projection, Tracer tracer) {
        this.instance = instance;
        this.styles = styles;
        this.tracer = tracer;
        this.projection = projection;
        toView = projection.toView(instance);
    }

    /** The work for one instance, in pieces that can run side by side. Numbers its layers first, to fix their order. */
    public static List<Consumer<Tracer>> tasks(Instance instance, LineStyles styles, PageProjection projection) {
        List<Consumer<Tracer>> tasks = new ArrayList<>();
        if (instance.shape() instanceof Mesh mesh) {
            for (Elements.Kind kind : List.of(Elements.Kind.SEGMENT, Elements.Kind.POINT)) {
                int count = mesh.elements(kind).count();
                for (int run = 0; count > 0 && run < mesh.materials().runCount(); run++) {
                    styles.layer(instance, instance.material(mesh.materials().runValue(run)));
                }
                for (int first = 0; first < count; first += GRAIN) {
                    int from = first;
                    tasks.add(tracer -> new Curves(instance, styles, projection, tracer)
                            .trace(mesh, kind, from, Math.min(count, from + GRAIN)));
                }
            }
        } else if (instance.shape() instanceof Hair stated) {
            Hair hair = Splines.flattened(stated);
            int layer = styles.layer(instance, instance.material(-1));
            double radius = HairLook.hasUsableRadii(hair) ? Double.NaN : HairLook.suitableRadius(stated);
            for (int first = 0; first < hair.strandCount(); first += GRAIN / 32) {
                int from = first;
                int to = Math.min(hair.strandCount(), from + GRAIN / 32);
                tasks.add(tracer ->
                        new Curves(instance, styles, projection, tracer).trace(hair, layer, radius, from, to));
            }
        }
        return tasks;
    }

    private void trace(Mesh mesh, Elements.Kind kind, int from, int to) {
        Elements elements = mesh.elements(kind);
        BitSet skipped = Undrawable.of(mesh).skipped(kind);
        Attribute positions = mesh.positions();
        Surface surface = Surface.PLAIN;
        Attribute colors = null;
        int materialIndex = Integer.MIN_VALUE;
        int layer = 0;
        int plain = 0;
        for (int element = skipped.nextClearBit(from); element < to; element = skipped.nextClearBit(element + 1)) {
            int own = mesh.materials().get(elements.primitive(element));
            if (own != materialIndex) {
                materialIndex = own;
                Material material = instance.material(own);
                layer = styles.layer(instance, material);
                surface = material.surface();
                colors = surface.colorsOf(mesh);
                plain = material.strokeColor(Rgb.grey(0)).argb();
            }
            int first = elements.vertex(elements.start(element));
            int last = elements.vertex(elements.start(element + 1) - 1);
            int firstRow = colors == null ? -1 : colors.row(elements, element, first);
            int lastRow = colors == null ? -1 : colors.row(elements, element, last);
            trace(
                    kind == Elements.Kind.POINT ? LineKind.POINT : LineKind.CURVE,
                    layer,
                    end(
                            positions.array(),
                            positions.row(first),
                            firstRow < 0 ? plain : surface.argb(colors, firstRow),
                            Double.POSITIVE_INFINITY),
                    end(
                            positions.array(),
                            positions.row(last),
                            lastRow < 0 ? plain : surface.argb(colors, lastRow),
                            Double.POSITIVE_INFINITY),
                    colors != null && colors.binding() == Attribute.Binding.PER_VERTEX);
        }
    }

    /** {@code radius} is NaN where the hair has its own. */
    private void trace(Hair hair, int layer, double radius, int from, int to) {
        DataArray colors = hair.colors();
        DataArray radii = Double.isNaN(radius) ? hair.radii() : null;
        double scale = 2 * HairLook.scale(instance.world());
        int plain = HairLook.color(instance.material(-1)).argb();
        for (int strand = from; strand < to; strand++) {
            End before = null;
            for (int row = hair.starts()[strand]; row < hair.starts()[strand] + hair.size(strand); row++) {
                int argb =
                        colors == null ? plain : HairLook.colorAt(colors, row).argb();
                End next = end(
                        hair.points(),
                        row,
                        styles.isLit() ? toned(argb, strand) : argb,
                        scale * (radii == null ? radius : radii.get(row, 0)));
                if (before != null) {
                    trace(LineKind.CURVE, layer, before, next, colors != null);
                }
                before = next;
            }
        }
    }

    /** Strands of one colour would run together into a blot, so each gets one of a few tones. */
    private static int toned(int argb, int strand) {
        double tone = DARKEST + (1 - DARKEST) * (((strand + 1) * 0x9E3779B9 >>> 8) % TONES) / (TONES - 1);
        return new Rgb(tone * (argb >> 16 & 255) / 255, tone * (argb >> 8 & 255) / 255, tone * (argb & 255) / 255)
                .argb();
    }

    /** A vertex in view space, with its width in pixels. */
    private record End(Vector3d point, int argb, double width) {}

    private End end(DataArray points, int row, int argb, double diameter) {
        Vector3d point = toView.transformPosition(points.get(row, new Vector3d()));
        double width = diameter / Math.abs(projection.pixelAt(point.z));
        return new End(
                point,
                argb,
                diameter < Double.POSITIVE_INFINITY
                        ? Math.max(THINNEST_HAIR, Math.min(projection.height(), width))
                        : diameter);
    }

    /** In as many pieces as the colour and the width have steps between the ends. */
    private void trace(LineKind kind, int layer, End from, End to, boolean coarse) {
        double steps = from.width == to.width ? 0 : Math.abs(widthStep(from.width) - widthStep(to.width));
        for (int shift = 0; shift < 24; shift += 8) {
            steps = Math.max(
                    steps, Math.abs((from.argb >> shift & 255) - (to.argb >> shift & 255)) / (double) COLOR_STEP);
        }
        int pieces = (int) Math.max(1, Math.min(16, steps));
        for (int piece = 0; piece < pieces; piece++) {
            double t = (piece + 0.5) / pieces;
            int argb = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                double level = (1 - t) * (from.argb >> shift & 255) + t * (to.argb >> shift & 255);
                argb |= (int) (coarse ? COLOR_STEP * Math.round(level / COLOR_STEP) : Math.round(level)) << shift;
            }
            double width = (1 - t) * from.width + t * to.width;
            Drawing.Ink ink = styles.of(
                    kind,
                    layer,
                    argb,
                    Double.isFinite(width)
                            ? Math.rint(100 * StrictMath.pow(2, Math.rint(widthStep(width)) / WIDTH_STEPS)) / 100
                            : Double.POSITIVE_INFINITY);
            if (ink != null) {
                tracer.curve(
                        from.point.lerp(to.point, (double) piece / pieces, a),
                        to.point.lerp(from.point, 1 - (piece + 1.0) / pieces, b),
                        ink);
            }
        }
    }

    private static double widthStep(double width) {
        return WIDTH_STEPS * StrictMath.log(width) / StrictMath.log(2);
    }
}
