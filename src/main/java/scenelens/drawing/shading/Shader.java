package scenelens.drawing.shading;

import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Look;
import scenelens.drawing.visibility.DepthCover;
import scenelens.drawing.visibility.Occlusion;
import scenelens.drawing.visibility.ScreenBoxes;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.topology.Edges;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.work.Progress;

/** The colour of every point of every triangle, and the borders at which it changes. */
public final class Shader {

    /** With more tones than this, the rounding of each veil's opacity would add up to a visible error. */
    private static final int MOST_VEILS = 24;

    private final ViewMesh viewMesh;
    private final FacePaints paints;
    private final @Nullable ToneBands tones;
    private final Patterns patterns;
    private final double detail;
    private final Look.@Nullable Light light;

    private final boolean veiled;
    private final @Nullable DepthCover cover;

    public Shader(
            ViewMesh viewMesh,
            Edges edges,
            ScreenBoxes screen,
            Occlusion occlusion,
            FacePaints paints,
            Patterns patterns,
            Look look,
            Look.Fills fills,
            Progress progress) {
        this.viewMesh = viewMesh;
        this.paints = paints;
        light = fills.light();
        tones = light == null || light.ambient() == 1
                ? null
                : new ToneBands(viewMesh, edges, occlusion, light, look.creaseCosine(), progress);
        this.patterns = patterns;
        detail = fills.detail();

        veiled = tones != null
                && light != null
                && light.smooth()
                && light.tones() <= MOST_VEILS
                && fills.medium() instanceof Look.Paint;
        cover = CutoutCover.of(viewMesh, screen, paints, patterns, progress);
    }

    public List<String> losses() {
        return patterns.losses();
    }

    /** Red, green, blue in sRGB and opacity from 0 to 1, at a point with these weights for the triangle's corners. */
    Vector4d color(int triangle, Vector3dc weights, boolean lighted) {
        FacePaints.Paint paint = paints.of(triangle);
        Surface surface = paint.material().surface();
        int label = paint.patterned() ? mosaic(triangle).labelAt(weights) : Patterns.HOLE;
        int argb = paint.patterned() ? patterns.argb(triangle, label) : paint.argb();
        double scale = (tones == null || light == null || !isLit(triangle) || !lighted
                        ? 1
                        : light.brightness(tones.band(triangle, weights)))
                / 255;
        Rgb color = new Rgb(scale * (argb >> 16 & 255), scale * (argb >> 8 & 255), scale * (argb & 255));
        LinearRgb glow = surface.texture(Channel.EMISSION) == null
                ? surface.color(Channel.EMISSION)
                : label == Patterns.HOLE ? LinearRgb.BLACK : patterns.glow(label);
        if (light != null && isLit(triangle) && glow.max() > 0) {
            color = color.linear().plus(glow).clamped(1).srgb();
        }
        return new Vector4d(color.red(), color.green(), color.blue(), (argb >>> 24) / 255.0);
    }

    /** Whether colours run on unchanged across the edge that two corners stand for. */
    public boolean continues(int corner, int other) {
        FacePaints.Paint paint = paints.of(corner / 3);
        boolean sameWay = viewMesh.vertices[corner] == viewMesh.vertices[other];
        int end = ViewMesh.next(corner);
        int otherStart = sameWay ? other : ViewMesh.next(other);
        int otherEnd = sameWay ? ViewMesh.next(other) : other;
        return paint == paints.of(other / 3)
                && (tones == null || tones.agree(corner, end, otherStart, otherEnd))
                && (!paint.patterned()
                        || (patterns.spot(corner).sameAs(patterns.spot(otherStart))
                                && patterns.spot(end).sameAs(patterns.spot(otherEnd))));
    }

    /** Traces the borders within a triangle. */
    public void trace(int triangle, Tracer tracer, Progress progress) {
        if (tones != null) {
            tones.trace(triangle, tracer);
        }
        if (paints.of(triangle).patterned()) {
            mosaic(triangle).trace(tracer, cover, progress);
        }
    }

    private Mosaic mosaic(int triangle) {
        return new Mosaic(patterns, viewMesh.projection, detail, triangle);
    }

    public @Nullable DepthCover cover() {
        return cover;
    }

    /** The alphas of the black veils which, one over another, darken a colour to each tone; none if tones are mixed in. */
    public int[] veils() {
        if (!veiled || light == null) {
            return new int[0];
        }
        int[] alphas = new int[light.tones() - 1];
        double left = 1;
        for (int i = 0; i < alphas.length; i++) {
            alphas[i] = Math.max(0, Rgb.level(1 - light.brightness(alphas.length - 1 - i) / left));
            left *= 1 - alphas[i] / 255.0;
        }
        return alphas;
    }

    /** How many {@link #veils} give a point of an opaque surface its tone, or -1 if its colour must hold the tone. */
    int veilCount(int triangle, Vector3dc weights) {
        Surface surface = paints.of(triangle).material().surface();
        return !veiled
                        || tones == null
                        || light == null
                        || !isLit(triangle)
                        || surface.color(Channel.EMISSION).max() > 0
                ? -1
                : light.tones() - 1 - tones.band(triangle, weights);
    }

    /** Cut faces keep their plain colour, against which hatching reads from any side. */
    private boolean isLit(int triangle) {
        return paints.of(triangle).material().surface().lit() && !viewMesh.isCap(triangle);
    }
}
