package scenelens.drawing.lines;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.visibility.Tracer;
import scenelens.geometry.hair.HairLook;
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
    private static final int TONES = 7;
    private static final double DARKEST = 0.5;

    private final Instance instance;
    private final LineStyles styles;
    private final Matrix4d toView;
    private final Tracer tracer;
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();

    private Curves(Instance instance, LineStyles styles, PageProjection projection, Tracer tracer) {
        this.instance = instance;
        this.styles = styles;
        this.tracer = tracer;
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
        } else if (instance.shape() instanceof Hair hair) {
            int layer = styles.layer(instance, instance.material(-1));
            double pixels = projection.focal()
                    / (projection.perspective() ? projection.camera().distance() : 1);
            double width = Math.max(
                    THINNEST_HAIR,
                    Math.round(200 * HairLook.radius(hair) * HairLook.scale(instance.world()) * pixels) / 100.0);
            for (int first = 0; first < hair.strandCount(); first += GRAIN / 32) {
                int from = first;
                int to = Math.min(hair.strandCount(), from + GRAIN / 32);
                tasks.add(
                        tracer -> new Curves(instance, styles, projection, tracer).trace(hair, layer, width, from, to));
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
            int row = colors == null ? -1 : colors.row(elements, element, first);
            int argb = colors == null || row < 0
                    ? plain
                    : color(surface.argb(colors, row), colors.binding() == Attribute.Binding.PER_VERTEX);
            trace(
                    positions.array(),
                    positions.row(first),
                    positions.row(elements.vertex(elements.start(element + 1) - 1)),
                    styles.of(
                            kind == Elements.Kind.POINT ? LineKind.POINT : LineKind.CURVE,
                            layer,
                            argb,
                            Double.POSITIVE_INFINITY));
        }
    }

    private void trace(Hair hair, int layer, double width, int from, int to) {
        DataArray colors = hair.colors();
        int plain = HairLook.color(instance.material(-1)).argb();
        for (int strand = from; strand < to; strand++) {
            int first = hair.starts()[strand];
            int argb = colors == null
                    ? plain
                    : color(
                            HairLook.colorAt(colors, first + hair.size(strand) / 2)
                                    .argb(),
                            true);
            Drawing.Ink ink = styles.of(LineKind.CURVE, layer, styles.isLit() ? toned(argb, strand) : argb, width);
            for (int row = first + 1; row < first + hair.size(strand); row++) {
                trace(hair.points(), row - 1, row, ink);
            }
        }
    }

    /**
     * Strands of one colour would run together into a blot. Each tone gets half as many of them as the next darker one,
     * and is drawn over it, so single strands stand out however dense the groom is.
     */
    private static int toned(int argb, int strand) {
        double tone = DARKEST
                + (1 - DARKEST)
                        * Math.min(TONES - 1, Integer.numberOfLeadingZeros((strand + 1) * 0x9E3779B9))
                        / (TONES - 1);
        return new Rgb(tone * (argb >> 16 & 255) / 255, tone * (argb >> 8 & 255) / 255, tone * (argb & 255) / 255)
                .argb();
    }

    private void trace(DataArray points, int from, int to, Drawing.@Nullable Ink ink) {
        tracer.trace(
                toView.transformPosition(points.get(from, a)), toView.transformPosition(points.get(to, b)), false, ink);
    }

    /** Colours that change from vertex to vertex keep sixteen levels, so that lines can share inks. */
    private int color(int argb, boolean coarse) {
        a.set(Rgb.of(argb).toArray());
        if (coarse) {
            a.mul(15).round().div(15);
        }
        return new Rgb(a.x, a.y, a.z).argb();
    }
}
