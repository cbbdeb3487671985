package scenelens.drawing.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Look;
import scenelens.drawing.visibility.ScreenBoxes;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.image.Texels;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.work.Progress;

/** Textures and vertex colours, reduced to a palette. */
public final class Patterns {
    /** The label of a hole. Any other holds a place in the palette and a step of opacity. */
    static final int HOLE = -1;

    private static final int OPACITY_STEPS = 8;
    private static final int SAMPLES = 30_000;

    /** An opacity map of fewer pixels across is a gradient between them, and not a shape. */
    private static final int SMALLEST_CUTOUT = 8;

    private final ViewMesh viewMesh;
    private final FacePaints paints;
    private final boolean opaque;
    private final Textures textures = new Textures();

    /** The triangles whose opacity varies. */
    private final BitSet fading = new BitSet();

    private final Palette palette;

    /**
     * A point of a triangle in view space, with the values that are mixed across the triangle.
     *
     * @param values u and v for each of {@link Textures#CHANNELS}, then the tint in {@code space}, then its alpha
     */
    record Spot(double x, double y, double z, double[] values, ColorSpace space) {
        private static final int COLOR_U = 0;
        private static final int OPACITY_U = 2;
        private static final int GLOW_U = 4;
        private static final int TINT = 6;
        private static final int ALPHA = 9;

        /** The same to the bit whichever end comes first, so that neighbours agree on their shared edge. */
        Spot halfway(Spot to) {
            double[] mixed = new double[values.length];
            for (int i = 0; i < mixed.length; i++) {
                mixed[i] = (values[i] + to.values[i]) / 2;
            }
            return new Spot((x + to.x) / 2, (y + to.y) / 2, (z + to.z) / 2, mixed, space);
        }

        Spot towards(Spot to, double t) {
            double[] mixed = new double[values.length];
            for (int i = 0; i < mixed.length; i++) {
                mixed[i] = values[i] + t * (to.values[i] - values[i]);
            }
            return new Spot(x + t * (to.x - x), y + t * (to.y - y), z + t * (to.z - z), mixed, space);
        }

        boolean sameAs(Spot other) {
            return x == other.x && y == other.y && z == other.z && Arrays.equals(values, other.values);
        }

        Vector3d point() {
            return new Vector3d(x, y, z);
        }

        private LinearRgb tint() {
            return new LinearRgb(
                    space.toLinear(values[TINT]), space.toLinear(values[TINT + 1]), space.toLinear(values[TINT + 2]));
        }
    }

    public Patterns(
            ViewMesh viewMesh, ScreenBoxes screen, FacePaints paints, Look look, Look.Fills fills, Progress progress) {
        this.viewMesh = viewMesh;
        this.paints = paints;
        opaque = look.opaque();
        int[] patterned = IntStream.range(0, paints.anyPatterned() ? viewMesh.count : 0)
                .filter(triangle -> paints.of(triangle).patterned() && screen.inView(triangle))
                .toArray();
        loadTextures(patterned, screen, fills.detail(), progress);
        for (int triangle : patterned) {
            if (!opaque && fades(triangle)) {
                fading.set(triangle);
                paints.perforate(triangle);
            }
        }
        palette = new Palette(samples(patterned, screen), fills.paletteSize(), progress);
    }

    List<String> losses() {
        return textures.losses();
    }

    /** Coordinates that a mesh lacks are NaN, where a texture then has no effect. */
    Spot spot(int corner) {
        ViewMesh.Part part = viewMesh.part(corner / 3);
        Surface surface = paints.of(corner / 3).material().surface();
        double[] values = new double[Spot.ALPHA + 1];
        for (int i = 0; i < Textures.CHANNELS.size(); i++) {
            Attribute uvs = Textures.coordinates(part.mesh(), surface, Textures.CHANNELS.get(i));
            int row = row(part, uvs, corner);
            values[2 * i] = uvs == null || row < 0 ? Double.NaN : uvs.array().get(row, 0);
            values[2 * i + 1] =
                    uvs == null || row < 0 ? Double.NaN : uvs.array().get(row, 1);
        }
        Attribute colors = surface.colorsOf(part.mesh());
        int row = row(part, colors, corner);
        // Vertex colours run across a face in the space that they are stored in.
        ColorSpace space = colors == null ? ColorSpace.LINEAR : colors.array().colorSpace();
        double[] tint = surface.tint(colors, row).toArray();
        for (int c = 0; c < 3; c++) {
            values[Spot.TINT + c] = space.fromLinear(tint[c]);
        }
        values[Spot.ALPHA] = surface.tintAlpha(colors, row);
        Vector3d point = viewMesh.point(corner, new Vector3d());
        return new Spot(point.x, point.y, point.z, values, space);
    }

    private boolean fades(int triangle) {
        Material material = paints.of(triangle).material();
        if (material.surface().alpha().equals(Alpha.OPAQUE)) {
            return false;
        }
        Attribute colors = material.surface().colorsOf(viewMesh.part(triangle).mesh());
        return textures.of(material).opacity() != null
                || (colors != null
                        && colors.array().components() > 3
                        && IntStream.range(3 * triangle, 3 * triangle + 3)
                                .anyMatch(corner -> Rgb.level(spot(corner).values[Spot.ALPHA])
                                        != paints.of(triangle).argb() >>> 24));
    }

    /** Chooses among the colours of the pixels around the spot, so that a sharp edge gets no halo of a third one. */
    int label(int triangle, Spot spot) {
        int step = opacityStep(triangle, spot);
        if (step == 0) {
            return HOLE;
        } else if (palette.size() == 1) {
            return step;
        }
        double[][] colors = colors(triangle, spot);
        double[] mix = colors[colors.length - 1];
        int best = palette.nearest(colors[0]);
        for (int i = 1; i < colors.length - 1; i++) {
            int other = colors[i] == colors[0] ? best : palette.nearest(colors[i]);
            best = other != best && palette.distanceSquared(other, mix) < palette.distanceSquared(best, mix)
                    ? other
                    : best;
        }
        return best * (OPACITY_STEPS + 1) + step;
    }

    /** Of the pixels around a place, the value nearest to their mix: a cut-out's edge is one border, not eight. */
    private static double crispValue(Texels texture, double u, double v) {
        int[] pixels = new int[4];
        double[] shares = new double[4];
        texture.around(u, v, pixels, shares);
        double best = texture.value(pixels[0]);
        if (pixels[0] == pixels[1] && pixels[0] == pixels[2] && pixels[0] == pixels[3]) {
            return best;
        }
        double mix = 0;
        for (int i = 0; i < 4; i++) {
            mix += shares[i] * texture.value(pixels[i]);
        }
        if (texture.pixels().width() < SMALLEST_CUTOUT && texture.pixels().height() < SMALLEST_CUTOUT) {
            return mix;
        }
        for (int i = 1; i < 4; i++) {
            best = Math.abs(texture.value(pixels[i]) - mix) < Math.abs(best - mix) ? texture.value(pixels[i]) : best;
        }
        return best;
    }

    /** The triangles whose opacity varies. */
    IntStream fading() {
        return fading.stream();
    }

    boolean isOpaque(int triangle, Spot spot) {
        return opacityStep(triangle, spot) == OPACITY_STEPS;
    }

    private int opacityStep(int triangle, Spot spot) {
        if (!fading.get(triangle)) {
            return OPACITY_STEPS;
        }
        Material material = paints.of(triangle).material();
        Texels opacity = textures.of(material).opacity();
        double alpha = spot.values[Spot.ALPHA];
        if (opacity != null && !Double.isNaN(spot.values[Spot.OPACITY_U])) {
            alpha *= crispValue(opacity, spot.values[Spot.OPACITY_U], spot.values[Spot.OPACITY_U + 1]);
        }
        return (int) Math.round(OPACITY_STEPS * material.surface().alpha().coverage(alpha));
    }

    int argb(int triangle, int label) {
        if (label == HOLE) {
            return 0;
        }
        int alpha = fading.get(triangle)
                ? Rgb.level((double) (label % (OPACITY_STEPS + 1)) / OPACITY_STEPS)
                : paints.of(triangle).argb() >>> 24;
        return alpha << 24 | palette.color(label / (OPACITY_STEPS + 1)).argb() & 0xFFFFFF;
    }

    /** What an emission texture adds at a label that is no hole. */
    LinearRgb glow(int label) {
        return palette.glow(label / (OPACITY_STEPS + 1)).linear();
    }

    /** The palette's components for each pixel around the spot, and last for their mix; without a texture, that alone. */
    private double[][] colors(int triangle, Spot spot) {
        Material material = paints.of(triangle).material();
        Textures.Loaded loaded = textures.of(material);
        LinearRgb glow = loaded.emission() == null || Double.isNaN(spot.values[Spot.GLOW_U])
                ? LinearRgb.BLACK
                : loaded.emission()
                        .color(loaded.emission().at(spot.values[Spot.GLOW_U], spot.values[Spot.GLOW_U + 1]))
                        .times(material.surface().color(Channel.EMISSION));
        Texels texture = loaded.color();
        LinearRgb tint = spot.tint();
        if (texture == null || Double.isNaN(spot.values[Spot.COLOR_U])) {
            return new double[][] {components(tint, glow)};
        }
        int[] pixels = new int[4];
        double[] shares = new double[4];
        texture.around(spot.values[Spot.COLOR_U], spot.values[Spot.COLOR_U + 1], pixels, shares);
        double[][] colors = new double[5][];
        colors[4] = new double[Palette.COMPONENTS];
        for (int i = 0; i < 4; i++) {
            colors[i] = i > 0 && pixels[i] == pixels[0]
                    ? colors[0]
                    : components(texture.color(pixels[i]).times(tint), glow);
            for (int c = 0; c < Palette.COMPONENTS; c++) {
                colors[4][c] += shares[i] * colors[i][c];
            }
        }
        return colors;
    }

    private static double[] components(LinearRgb color, LinearRgb glow) {
        Rgb shown = Rgb.of(color.argb());
        Rgb added = Rgb.of(glow == LinearRgb.BLACK ? 0 : glow.argb());
        return new double[] {shown.red(), shown.green(), shown.blue(), added.red(), added.green(), added.blue()};
    }

    private static int row(ViewMesh.Part part, @Nullable Attribute attribute, int corner) {
        int row = attribute == null ? -1 : part.row(attribute, corner);
        return attribute == null || row < 0 || attribute.array().nonFiniteRows().get(row) ? -1 : row;
    }

    /** Works out, by area on the page, how many pixels long a unit of each material's UVs is. */
    private void loadTextures(int[] patterned, ScreenBoxes screen, double detail, Progress progress) {
        List<Material> order = new ArrayList<>();
        IdentityHashMap<Material, Vector2d> sums = new IdentityHashMap<>();
        for (int triangle : patterned) {
            progress.checkCancelled();
            Spot a = spot(3 * triangle);
            Spot b = spot(3 * triangle + 1);
            Spot c = spot(3 * triangle + 2);
            int u = !Double.isNaN(a.values[Spot.COLOR_U])
                    ? Spot.COLOR_U
                    : !Double.isNaN(a.values[Spot.OPACITY_U]) ? Spot.OPACITY_U : Spot.GLOW_U;
            double uvArea = Math.abs((b.values[u] - a.values[u]) * (c.values[u + 1] - a.values[u + 1])
                    - (b.values[u + 1] - a.values[u + 1]) * (c.values[u] - a.values[u]));
            double area =
                    b.point().sub(a.point()).cross(c.point().sub(a.point())).length();
            double depth =
                    viewMesh.projection.perspective() ? Math.max(screen.boxes[6 * triangle + 2], viewMesh.contact) : 1;
            Material material = paints.of(triangle).material();
            if (sums.putIfAbsent(material, new Vector2d()) == null) {
                order.add(material);
            }
            if (uvArea > 0) {
                Objects.requireNonNull(sums.get(material))
                        .fma(
                                screen.area(triangle),
                                new Vector2d(
                                        Math.log(Math.sqrt(area / uvArea) * viewMesh.projection.focal() / depth), 1));
            }
        }
        for (Material material : order) {
            progress.checkCancelled();
            Vector2d sum = Objects.requireNonNull(sums.get(material));
            textures.load(material, sum.y > 0 ? Math.exp(sum.x / sum.y) / detail : Double.POSITIVE_INFINITY);
        }
    }

    /** Colours from all over the triangles, in proportion to their size on the page. */
    private List<double[]> samples(int[] patterned, ScreenBoxes screen) {
        double areaPerSample =
                Arrays.stream(patterned).mapToDouble(screen::area).sum() / SAMPLES;
        Random random = new Random(1);
        List<double[]> samples = new ArrayList<>();
        double owed = 0;
        for (int triangle : patterned) {
            for (owed += screen.area(triangle) / areaPerSample; owed >= 1; owed--) {
                Spot onEdge = spot(3 * triangle + 1).towards(spot(3 * triangle + 2), random.nextDouble());
                Spot spot = spot(3 * triangle).towards(onEdge, Math.sqrt(random.nextDouble()));
                if (opacityStep(triangle, spot) > 0) {
                    samples.add(colors(triangle, spot)[0]);
                }
            }
        }
        return samples;
    }
}
