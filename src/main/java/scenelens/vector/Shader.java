package scenelens.vector;

import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.Edges;
import scenelens.scene.Material;
import scenelens.scene.Rgb;
import scenelens.scene.TextureMap;
import scenelens.work.Progress;

/** The colour of every point of every triangle, and the borders at which it changes. */
final class Shader {
    private static final Rgb DARK = Rgb.grey(0);

    private final Soup soup;
    private final Coats coats;
    private final @Nullable Tones tones;
    private final Patterns patterns;
    private final double detail;
    private final boolean lit;

    Shader(Soup soup, Edges edges, ScreenBoxes screen, Coats coats, Look look, Look.Fills fills, Progress progress) {
        this.soup = soup;
        this.coats = coats;
        Look.Light light = fills.light();
        tones = light == null || light.ambient() == 1
                ? null
                : new Tones(soup, edges, light, look.creaseCosine(), progress);
        patterns = new Patterns(soup, screen, coats, look, fills, progress);
        detail = fills.detail();
        lit = light != null;
    }

    List<String> losses() {
        return patterns.losses();
    }

    /** Red, green, blue and opacity from 0 to 1, at a point with these weights for the triangle's corners. */
    Vector4d color(int triangle, Vector3dc weights) {
        Coats.Coat coat = coats.of(triangle);
        int argb = coat.patterned() ? patterns.argb(triangle, mosaic(triangle).labelAt(weights)) : coat.argb();
        double light = (tones == null ? 1 : tones.brightness(triangle, weights)) / 255;
        Rgb glow = lit ? glow(coat.material()) : DARK;
        return new Vector4d(
                        light * (argb >> 16 & 255) + glow.red(),
                        light * (argb >> 8 & 255) + glow.green(),
                        light * (argb & 255) + glow.blue(),
                        (argb >>> 24) / 255.0)
                .min(new Vector4d(1));
    }

    /** An emission that a map scales would wash out the whole surface. */
    private static Rgb glow(Material material) {
        return material.map(TextureMap.Slot.EMISSIVE) == null
                ? material.colors().getOrDefault(Material.ColorSlot.EMISSION, DARK)
                : DARK;
    }

    /** Whether colours run on unchanged across the edge that two corners stand for. */
    boolean continues(int corner, int other) {
        Coats.Coat coat = coats.of(corner / 3);
        boolean sameWay = soup.vertices[corner] == soup.vertices[other];
        int end = Soup.next(corner);
        int otherStart = sameWay ? other : Soup.next(other);
        int otherEnd = sameWay ? Soup.next(other) : other;
        return coat == coats.of(other / 3)
                && (tones == null || tones.agree(corner, end, otherStart, otherEnd))
                && (!coat.patterned()
                        || (patterns.spot(corner).equals(patterns.spot(otherStart))
                                && patterns.spot(end).equals(patterns.spot(otherEnd))));
    }

    /** Traces the borders within a triangle. */
    void trace(int triangle, Tracer tracer, Progress progress) {
        if (tones != null) {
            tones.trace(triangle, tracer);
        }
        if (coats.of(triangle).patterned()) {
            mosaic(triangle).trace(tracer, progress);
        }
    }

    private Mosaic mosaic(int triangle) {
        return new Mosaic(patterns, soup.lens, detail, triangle);
    }
}
