package scenelens.drawing.shading;

import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Look;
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

    private final ViewMesh viewMesh;
    private final FacePaints paints;
    private final @Nullable ToneBands tones;
    private final Patterns patterns;
    private final double detail;
    private final boolean lit;

    public Shader(
            ViewMesh viewMesh,
            Edges edges,
            ScreenBoxes screen,
            FacePaints paints,
            Look look,
            Look.Fills fills,
            Progress progress) {
        this.viewMesh = viewMesh;
        this.paints = paints;
        Look.Light light = fills.light();
        tones = light == null || light.ambient() == 1
                ? null
                : new ToneBands(viewMesh, edges, light, look.creaseCosine(), progress);
        patterns = new Patterns(viewMesh, screen, paints, look, fills, progress);
        detail = fills.detail();
        lit = light != null;
    }

    public List<String> losses() {
        return patterns.losses();
    }

    /** Red, green, blue in sRGB and opacity from 0 to 1, at a point with these weights for the triangle's corners. */
    Vector4d color(int triangle, Vector3dc weights) {
        FacePaints.Paint paint = paints.of(triangle);
        Surface surface = paint.material().surface();
        int label = paint.patterned() ? mosaic(triangle).labelAt(weights) : Patterns.HOLE;
        int argb = paint.patterned() ? patterns.argb(triangle, label) : paint.argb();
        double light = (tones == null || !surface.lit() ? 1 : tones.brightness(triangle, weights)) / 255;
        Rgb color = new Rgb(light * (argb >> 16 & 255), light * (argb >> 8 & 255), light * (argb & 255));
        LinearRgb glow = surface.texture(Channel.EMISSION) == null
                ? surface.color(Channel.EMISSION)
                : label == Patterns.HOLE ? LinearRgb.BLACK : patterns.glow(label);
        if (lit && surface.lit() && glow.max() > 0) {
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
            mosaic(triangle).trace(tracer, progress);
        }
    }

    private Mosaic mosaic(int triangle) {
        return new Mosaic(patterns, viewMesh.projection, detail, triangle);
    }
}
