package scenelens.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Attribute;
import scenelens.scene.Material;
import scenelens.work.Progress;

/** Textures and vertex colours, reduced to a palette. */
final class Patterns {
    /** The label of a hole in a texture; other labels are places in the palette. */
    static final int HOLE = -1;

    private static final int SAMPLES = 30_000;

    private final Soup soup;
    private final Coats coats;
    private final boolean opaque;
    private final Textures textures = new Textures();
    private final Palette palette;

    /** A point of a triangle in view space, with the values that are mixed across the triangle. */
    record Spot(double x, double y, double z, double u, double v, double red, double green, double blue) {
        /** The same to the bit whichever end comes first, so that neighbours agree on their shared edge. */
        Spot halfway(Spot to) {
            return new Spot(
                    (x + to.x) / 2,
                    (y + to.y) / 2,
                    (z + to.z) / 2,
                    (u + to.u) / 2,
                    (v + to.v) / 2,
                    (red + to.red) / 2,
                    (green + to.green) / 2,
                    (blue + to.blue) / 2);
        }

        Spot towards(Spot to, double t) {
            return new Spot(
                    x + t * (to.x - x),
                    y + t * (to.y - y),
                    z + t * (to.z - z),
                    u + t * (to.u - u),
                    v + t * (to.v - v),
                    red + t * (to.red - red),
                    green + t * (to.green - green),
                    blue + t * (to.blue - blue));
        }

        Vector3d point() {
            return new Vector3d(x, y, z);
        }
    }

    Patterns(Soup soup, ScreenBoxes screen, Coats coats, Look look, Look.Fills fills, Progress progress) {
        this.soup = soup;
        this.coats = coats;
        opaque = look.opaque();
        int[] patterned = IntStream.range(0, soup.count)
                .filter(triangle -> coats.of(triangle).patterned() && screen.inView(triangle))
                .toArray();
        loadTextures(patterned, screen, fills.detail(), progress);
        for (int triangle : patterned) {
            if (!opaque && textures.hasHoles(coats.of(triangle).material())) {
                coats.perforate(triangle);
            }
        }
        palette = new Palette(samples(patterned, screen), fills.paletteSize(), progress);
    }

    List<String> losses() {
        return textures.losses();
    }

    Spot spot(int corner) {
        Soup.Part part = soup.part(corner / 3);
        Coats.Coat coat = coats.of(corner / 3);
        Vector3d point = soup.point(corner, new Vector3d());
        Vector3d uv = read(part, Textures.coordinates(part.mesh(), coat.material()), corner, new Vector3d());
        Attribute colors = part.mesh().attribute(Attribute.Semantic.COLOR, 0);
        Vector3d rgb = read(
                part,
                colors != null && colors.binding() == Attribute.Binding.PER_VERTEX ? colors : null,
                corner,
                new Vector3d(coat.argb() >> 16 & 255, coat.argb() >> 8 & 255, coat.argb() & 255).div(255));
        return new Spot(point.x, point.y, point.z, uv.x, uv.y, rgb.x, rgb.y, rgb.z);
    }

    /** Chooses among the colours of the pixels around the spot, so that a sharp edge gets no halo of a third one. */
    int label(int triangle, Spot spot) {
        Vector4d[] colors = colors(triangle, spot);
        Vector4d mix = colors[colors.length - 1];
        if (isHole(mix)) {
            return HOLE;
        }
        int best = palette.nearest(colors[0].x, colors[0].y, colors[0].z);
        for (int i = 1; i < colors.length - 1; i++) {
            int other = colors[i].equals(colors[0]) ? best : palette.nearest(colors[i].x, colors[i].y, colors[i].z);
            best = other != best && palette.distanceSquared(other, mix) < palette.distanceSquared(best, mix)
                    ? other
                    : best;
        }
        return best;
    }

    private boolean isHole(Vector4d color) {
        return color.w < 0.5 && !opaque;
    }

    int argb(int triangle, int label) {
        return label == HOLE ? 0 : coats.of(triangle).argb() & 0xFF000000 | palette.rgb(label);
    }

    private Vector4d[] colors(int triangle, Spot spot) {
        Vector4d[] colors = textures.sample(coats.of(triangle).material(), spot.u, spot.v);
        Vector4d tint = new Vector4d(spot.red, spot.green, spot.blue, 1);
        for (Vector4d color : colors) {
            color.mul(tint);
        }
        return colors;
    }

    private static Vector3d read(Soup.Part part, @Nullable Attribute attribute, int corner, Vector3d fallback) {
        int row = attribute == null ? -1 : part.row(attribute, corner);
        return attribute == null || row < 0 || attribute.array().nonFiniteRows().get(row)
                ? fallback
                : attribute.array().get(row, fallback);
    }

    /** Works out, by area on the page, how many pixels long one repeat of each material's texture is. */
    private void loadTextures(int[] patterned, ScreenBoxes screen, double detail, Progress progress) {
        List<Material> order = new ArrayList<>();
        IdentityHashMap<Material, Vector2d> sums = new IdentityHashMap<>();
        for (int triangle : patterned) {
            progress.checkCancelled();
            Spot a = spot(3 * triangle);
            Spot b = spot(3 * triangle + 1);
            Spot c = spot(3 * triangle + 2);
            double uvArea = Math.abs((b.u - a.u) * (c.v - a.v) - (b.v - a.v) * (c.u - a.u));
            double area =
                    b.point().sub(a.point()).cross(c.point().sub(a.point())).length();
            double depth = soup.lens.perspective() ? Math.max(screen.boxes[6 * triangle + 2], soup.contact) : 1;
            Material material = coats.of(triangle).material();
            if (sums.putIfAbsent(material, new Vector2d()) == null) {
                order.add(material);
            }
            if (uvArea > 0) {
                Objects.requireNonNull(sums.get(material))
                        .fma(
                                screen.area(triangle),
                                new Vector2d(Math.log(Math.sqrt(area / uvArea) * soup.lens.focal() / depth), 1));
            }
        }
        for (Material material : order) {
            progress.checkCancelled();
            Vector2d sum = Objects.requireNonNull(sums.get(material));
            textures.load(material, sum.y > 0 ? Math.exp(sum.x / sum.y) / detail : Double.POSITIVE_INFINITY);
        }
    }

    /** Colours from all over the triangles, in proportion to their size on the page. */
    private List<Vector3d> samples(int[] patterned, ScreenBoxes screen) {
        double areaPerSample =
                Arrays.stream(patterned).mapToDouble(screen::area).sum() / SAMPLES;
        Random random = new Random(1);
        List<Vector3d> samples = new ArrayList<>();
        double owed = 0;
        for (int triangle : patterned) {
            for (owed += screen.area(triangle) / areaPerSample; owed >= 1; owed--) {
                Spot onEdge = spot(3 * triangle + 1).towards(spot(3 * triangle + 2), random.nextDouble());
                Vector4d color =
                        colors(triangle, spot(3 * triangle).towards(onEdge, Math.sqrt(random.nextDouble())))[0];
                if (!isHole(color)) {
                    samples.add(new Vector3d(color.x, color.y, color.z));
                }
            }
        }
        return samples;
    }
}
