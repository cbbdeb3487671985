package scenelens.drawing.visibility;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.drawing.model.PageProjection;
import scenelens.scene.Bounds;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * A box around the part of each triangle that is in the frame: the page's x and y, and depth. Six floats each, the
 * three lowest values first.
 */
public final class ScreenBoxes {
    private static final int GRAIN = 1 << 12;

    public final float[] boxes;
    private final double usualSize;
    private final ViewMesh viewMesh;
    private final PageProjection projection;

    public ScreenBoxes(ViewMesh viewMesh, Progress progress) {
        this.viewMesh = viewMesh;
        projection = viewMesh.projection;
        boxes = new float[6 * viewMesh.count];
        float[] page = new float[viewMesh.points.length];
        byte[] outcodes = new byte[page.length / 3];
        Parallel.ranges(outcodes.length, GRAIN, new Unreported(progress), (from, to) -> {
            for (int at = 3 * from; at < 3 * to; at += 3) {
                outcodes[at / 3] = (byte)
                        projection.outcode(viewMesh.points[at], viewMesh.points[at + 1], viewMesh.points[at + 2]);
                project(viewMesh.points, at, page);
            }
        });
        double[] squares = new double[viewMesh.count / GRAIN + 1];
        Parallel.ranges(viewMesh.count, GRAIN, progress, (from, to) -> {
            double sum = 0;
            for (int triangle = from; triangle < to; triangle++) {
                measure(triangle, page, outcodes);
                double size = inView(triangle) ? BoxTree.girth(boxes, triangle) / 2 : 0;
                sum += size * size;
            }
            squares[from / GRAIN] = sum;
        });
        usualSize = Math.sqrt(Arrays.stream(squares).sum() / Math.max(1, viewMesh.count));
    }

    /** In pixels: the root of the boxes' mean squared side. */
    double usualSize() {
        return usualSize;
    }

    /** False for a triangle outside the frame or without area. */
    public boolean inView(int triangle) {
        return boxes[6 * triangle] <= boxes[6 * triangle + 3];
    }

    /** The box's area in pixels. */
    public double area(int triangle) {
        int at = 6 * triangle;
        return inView(triangle) ? (double) (boxes[at + 3] - boxes[at]) * (boxes[at + 4] - boxes[at + 1]) : 0;
    }

    private void measure(int triangle, float[] page, byte[] outcodes) {
        int a = viewMesh.vertices[3 * triangle];
        int b = viewMesh.vertices[3 * triangle + 1];
        int c = viewMesh.vertices[3 * triangle + 2];
        boxes[6 * triangle] = Float.POSITIVE_INFINITY;
        if ((outcodes[a] & outcodes[b] & outcodes[c]) != 0
                || !viewMesh.hasArea(triangle)
                || viewMesh.cornersCutAway(triangle) == 3) {
            return;
        } else if ((outcodes[a] | outcodes[b] | outcodes[c]) != 0) {
            measureClipped(triangle);
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            double p = page[3 * a + axis];
            double q = page[3 * b + axis];
            double r = page[3 * c + axis];
            double low = p < q ? p : q;
            double high = p < q ? q : p;
            store(triangle, axis, r < low ? r : low, r > high ? r : high);
        }
    }

    /** Sutherland and Hodgman's clipping. */
    private void measureClipped(int triangle) {
        List<Vector3d> polygon = IntStream.range(0, 3)
                .mapToObj(k -> viewMesh.point(3 * triangle + k, new Vector3d()))
                .toList();
        for (int plane = PageProjection.PLANES - 1; plane >= 0; plane--) {
            List<Vector3d> kept = new ArrayList<>();
            for (int i = 0; i < polygon.size(); i++) {
                Vector3d from = polygon.get(i);
                Vector3d to = polygon.get((i + 1) % polygon.size());
                double before = projection.inside(plane, from.x, from.y, from.z);
                double after = projection.inside(plane, to.x, to.y, to.z);
                if (before >= 0) {
                    kept.add(from);
                }
                if (before >= 0 != after >= 0) {
                    kept.add(from.lerp(to, before / (before - after), new Vector3d()));
                }
            }
            polygon = kept;
        }
        Bounds.Builder around = new Bounds.Builder();
        polygon.forEach(
                point -> around.add(projection.pageX(point.x, point.z), projection.pageY(point.y, point.z), point.z));
        double[] box = around.build().toArray();
        for (int axis = 0; axis < 3 && box[0] <= box[3]; axis++) {
            store(triangle, axis, box[axis], box[axis + 3]);
        }
    }

    private void project(double[] points, int at, float[] page) {
        page[at] = (float) projection.pageX(points[at], points[at + 2]);
        page[at + 1] = (float) projection.pageY(points[at + 1], points[at + 2]);
        page[at + 2] = (float) points[at + 2];
    }

    /** Leaves room for two roundings to floats, and for surfaces that only touch. */
    private void store(int triangle, int axis, double low, double high) {
        double room = (axis == 2 ? viewMesh.contact : 1e-3) + 2e-7 * Math.abs(high);
        boxes[6 * triangle + axis] = (float) (low - room);
        boxes[6 * triangle + axis + 3] = (float) (high + room);
    }
}
