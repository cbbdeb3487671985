package scenelens.drawing.shading;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.drawing.model.Look;
import scenelens.drawing.visibility.Occlusion;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.topology.Edges;
import scenelens.scene.shape.Attribute;
import scenelens.util.IntList;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * How much light falls on each corner, counted in bands: a point's band is the whole part of the corners' values,
 * mixed linearly. Both sides of a surface are lit. Without normals in the file, faces are smoothed up to the crease angle.
 */
final class ToneBands {
    /** The share of the light that comes from the viewer, so that the shaded side keeps its form. */
    private static final double HEADLIGHT = 0.25;

    private final ViewMesh viewMesh;
    private final Occlusion occlusion;
    private final Look.Light light;
    private final Vector3d toLight;

    /** By corner; of no meaning for hidden triangles. */
    private final float[] tones;

    ToneBands(
            ViewMesh viewMesh,
            Edges edges,
            Occlusion occlusion,
            Look.Light light,
            double creaseCosine,
            Progress progress) {
        this.viewMesh = viewMesh;
        this.occlusion = occlusion;
        this.light = light;
        toLight = light.direction().mul(1, -1, -1, new Vector3d()).normalize();
        tones = new float[3 * viewMesh.count];
        Parallel.each(viewMesh.parts.size(), progress, part -> {
            if (light.smooth()) {
                fromFile(viewMesh.parts.get(part));
            } else {
                faceted(viewMesh.parts.get(part));
            }
        });
        smoothRest(edges, creaseCosine, progress);
    }

    /** From 0 for the darkest, at a point with these weights for the triangle's corners. */
    int band(int triangle, Vector3dc weights) {
        int at = 3 * triangle;
        double tone = tones[at] + weights.y() * (tones[at + 1] - tones[at]) + weights.z() * (tones[at + 2] - tones[at]);
        return Math.max(0, Math.min(light.tones() - 1, (int) tone));
    }

    /** Whether two triangles have the same bands all along an edge, given as their corners at its two ends. */
    boolean agree(int start, int end, int otherStart, int otherEnd) {
        int band = (int) tones[start];
        return (tones[start] == tones[otherStart] && tones[end] == tones[otherEnd])
                || (band == (int) tones[end] && band == (int) tones[otherStart] && band == (int) tones[otherEnd]);
    }

    /** Traces the borders between bands within a triangle. */
    void trace(int triangle, Tracer tracer) {
        int at = 3 * triangle;
        int lowest = Math.min((int) tones[at], Math.min((int) tones[at + 1], (int) tones[at + 2]));
        int highest = Math.max((int) tones[at], Math.max((int) tones[at + 1], (int) tones[at + 2]));
        for (int band = lowest + 1; band <= highest; band++) {
            int lone = at;
            while (tones[lone] < band == tones[ViewMesh.next(lone)] < band
                    || tones[lone] < band == tones[ViewMesh.next(ViewMesh.next(lone))] < band) {
                lone++;
            }
            tracer.softBorder(
                    reaching(band, lone, ViewMesh.next(lone), tracer.spareStart),
                    reaching(band, lone, ViewMesh.next(ViewMesh.next(lone)), tracer.spareEnd));
        }
    }

    private Vector3d reaching(int band, int from, int to, Vector3d into) {
        double share = (band - (double) tones[from]) / ((double) tones[to] - tones[from]);
        double[] points = viewMesh.points;
        int a = 3 * viewMesh.vertices[from];
        int b = 3 * viewMesh.vertices[to];
        return into.set(
                points[a] + share * (points[b] - points[a]),
                points[a + 1] + share * (points[b + 1] - points[a + 1]),
                points[a + 2] + share * (points[b + 2] - points[a + 2]));
    }

    /** {@code normal} is on the side from which the triangle's corners run counter-clockwise. */
    private float tone(int triangle, Vector3d normal) {
        double scale = (viewMesh.facing(triangle) > 0 ? -1 : 1) / normal.length();
        double lit =
                (1 - HEADLIGHT) * Math.max(0, scale * normal.dot(toLight)) + HEADLIGHT * Math.max(0, -scale * normal.z);
        return Double.isNaN(lit) ? 0 : (float) Math.min(light.tones() - 0.01, lit * (light.tones() + 1));
    }

    private void faceted(ViewMesh.Part part) {
        Vector3d sum = new Vector3d();
        Vector3d normal = new Vector3d();
        for (int first = part.first(), end; first < part.end(); first = end) {
            sum.zero();
            for (end = first; end < part.end() && part.face(end) == part.face(first); end++) {
                sum.add(viewMesh.normal(end, normal));
            }
            for (int triangle = first; triangle < end; triangle++) {
                Arrays.fill(tones, 3 * triangle, 3 * triangle + 3, tone(triangle, sum));
            }
        }
    }

    private void fromFile(ViewMesh.Part part) {
        Attribute normals = part.mesh().attribute(Attribute.Semantic.NORMAL, 0);
        Matrix3d turn = viewMesh.projection.toView(part.instance()).normal(new Matrix3d());
        Vector3d normal = new Vector3d();
        Vector3d flat = new Vector3d();
        for (int triangle = part.first(); triangle < part.end(); triangle++) {
            if (!occlusion.isHidden(triangle)) {
                viewMesh.normal(triangle, flat);
                for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                    int row = normals == null ? -1 : part.row(normals, corner);
                    double agreement = normals == null || row < 0
                            ? 0
                            : normals.array().get(row, normal).mul(turn).dot(flat);
                    tones[corner] = agreement != 0 && Double.isFinite(agreement)
                            ? tone(triangle, agreement < 0 ? normal.negate() : normal)
                            : Float.NaN;
                }
            }
        }
    }

    /** Gives each fan of smoothly joined corners around a vertex the mean of its triangles' normals. */
    private void smoothRest(Edges edges, double creaseCosine, Progress progress) {
        IntList fan = new IntList();
        Vector3d sum = new Vector3d();
        Vector3d normal = new Vector3d();
        for (int start = 0; start < tones.length; start++) {
            if (start % (1 << 16) == 0) {
                progress.checkCancelled();
            }
            if (!Float.isNaN(tones[start])) {
                continue;
            }
            gather(start, edges, creaseCosine, fan);
            sum.zero();
            for (int i = 0; i < fan.size(); i++) {
                sum.fma(openness(fan.get(i)), viewMesh.normal(fan.get(i) / 3, normal));
            }
            for (int i = 0; i < fan.size(); i++) {
                tones[fan.get(i)] = tone(fan.get(i) / 3, sum);
            }
        }
    }

    private void gather(int start, Edges edges, double creaseCosine, IntList fan) {
        fan.truncate(0);
        fan.add(start);
        int twin = smoothTwin(start, edges, creaseCosine);
        for (; twin >= 0 && ViewMesh.next(twin) != start; twin = smoothTwin(fan.last(), edges, creaseCosine)) {
            fan.add(ViewMesh.next(twin));
        }
        for (int at = twin >= 0 ? -1 : start; at >= 0; ) {
            at = smoothTwin(ViewMesh.next(ViewMesh.next(at)), edges, creaseCosine);
            if (at >= 0) {
                fan.add(at);
            }
        }
    }

    /** The corner that runs back along this one's edge in a triangle that joins it smoothly, or -1. */
    private int smoothTwin(int corner, Edges edges, double creaseCosine) {
        int twin = edges.neighbour(corner);
        return twin != Edges.NONE
                        && edges.neighbour(twin) == corner
                        && viewMesh.vertices[twin] != viewMesh.vertices[corner]
                        && viewMesh.cosine(corner / 3, twin / 3) >= creaseCosine
                ? twin
                : -1;
    }

    /** Grows with the corner's angle, which is the weight that does not depend on how faces were split. */
    private double openness(int corner) {
        Vector3d tip = viewMesh.point(corner, new Vector3d());
        double cosine = viewMesh.point(ViewMesh.next(corner), new Vector3d())
                .sub(tip)
                .angleCos(viewMesh.point(ViewMesh.next(ViewMesh.next(corner)), new Vector3d())
                        .sub(tip));
        return cosine < 1 ? Math.sqrt(1 - cosine) : 0;
    }
}
