package scenelens.drawing.visibility;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.planar.Segments;

/**
 * Finds the stretches of a segment that no solid triangle covers. A point is covered where it lies within the three
 * planes through the eye and a triangle's edges, and behind the triangle's own plane. Each of those conditions is
 * linear along the segment, so a triangle hides one interval of it. For one thread.
 */
public final class SegmentVisibility {
    private final ViewMesh viewMesh;
    private final PageProjection projection;
    private final BoxTree tree;
    private final IntPredicate solid;
    private final boolean perspective;

    /** The segment within the frame, in view space and on the page. */
    private final Vector3d from = new Vector3d();

    private final Vector3d to = new Vector3d();
    private double x0;
    private double y0;
    private double x1;
    private double y1;

    private double left;
    private double top;
    private double right;
    private double bottom;
    private double farthest;

    /** The visible stretches as pairs of parameters from 0 to 1, ascending. */
    private double[] spans = new double[16];

    private int ends;

    /** The interval that the conditions so far leave. */
    private double low;

    private double high;

    public SegmentVisibility(ViewMesh viewMesh, BoxTree tree, IntPredicate solid) {
        this.viewMesh = viewMesh;
        this.tree = tree;
        this.solid = solid;
        projection = viewMesh.projection;
        perspective = projection.perspective();
    }

    /** Looks at a segment in view space. False if none of it is in the frame. */
    boolean look(Vector3d a, Vector3d b) {
        if (!clip(a, b)) {
            return false;
        }
        x0 = projection.pageX(from.x, from.z);
        y0 = projection.pageY(from.y, from.z);
        x1 = projection.pageX(to.x, to.z);
        y1 = projection.pageY(to.y, to.z);
        left = Math.min(x0, x1);
        right = Math.max(x0, x1);
        top = Math.min(y0, y1);
        bottom = Math.max(y0, y1);
        farthest = Math.max(from.z, to.z);
        spans[0] = 0;
        spans[1] = 1;
        ends = 2;
        if (!tree.isEmpty()) {
            visit(0);
        }
        return Double.isFinite(x0 + y0 + x1 + y1);
    }

    int spanCount() {
        return ends / 2;
    }

    /** Where a visible stretch starts, as a share of the segment's length on the page. */
    double start(int span) {
        return onPage(spans[2 * span]);
    }

    double end(int span) {
        return onPage(spans[2 * span + 1]);
    }

    /** In pixels. */
    double length() {
        return Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
    }

    /** Adds the stretch between two shares of the segment. */
    void copy(double start, double end, int label, Segments into) {
        into.add(x0 + start * (x1 - x0), y0 + start * (y1 - y0), x0 + end * (x1 - x0), y0 + end * (y1 - y0), label);
    }

    private double onPage(double t) {
        return perspective ? t * to.z / ((1 - t) * from.z + t * to.z) : t;
    }

    private boolean clip(Vector3d a, Vector3d b) {
        low = 0;
        high = 1;
        for (int plane = 0; plane < PageProjection.PLANES; plane++) {
            if (!require(projection.inside(plane, a.x, a.y, a.z), projection.inside(plane, b.x, b.y, b.z))) {
                return false;
            }
        }
        a.lerp(b, low, from);
        b.lerp(a, 1 - high, to);
        return true;
    }

    /** Narrows the interval to where a linear function with these values at the ends is not negative. */
    private boolean require(double atStart, double atEnd) {
        if (atStart >= 0 && atEnd >= 0) {
            return true;
        } else if (atStart < 0 && atEnd >= 0) {
            low = Math.max(low, atStart / (atStart - atEnd));
        } else if (atStart >= 0 && atEnd < 0) {
            high = Math.min(high, atStart / (atStart - atEnd));
        } else {
            return false;
        }
        return low < high;
    }

    private void visit(int node) {
        if (!mayCover(tree.nodeBoxes, 6 * node)) {
            return;
        } else if (tree.isLeaf(node)) {
            for (int item = tree.firstItem(node); item < tree.endItem(node) && ends > 0; item++) {
                if (mayCover(tree.itemBoxes, 6 * item) && covers(tree.triangles[item])) {
                    subtract();
                }
            }
            return;
        }
        int second = tree.secondChild(node);
        boolean firstIsNearer = tree.nodeBoxes[6 * node + 8] <= tree.nodeBoxes[6 * second + 2];
        visit(firstIsNearer ? node + 1 : second);
        if (ends > 0) {
            visit(firstIsNearer ? second : node + 1);
        }
    }

    private boolean mayCover(float[] boxes, int at) {
        if (boxes[at] > right
                || boxes[at + 3] < left
                || boxes[at + 1] > bottom
                || boxes[at + 4] < top
                || boxes[at + 2] > farthest) {
            return false;
        }
        return Segments.lineMeetsBox(x0, y0, x1, y1, boxes[at], boxes[at + 1], boxes[at + 3], boxes[at + 4]);
    }

    private boolean covers(int triangle) {
        double startHeight = viewMesh.height(triangle, from.x, from.y, from.z);
        double endHeight = viewMesh.height(triangle, to.x, to.y, to.z);
        int facing = viewMesh.facing(triangle);
        low = 0;
        high = 1;
        return facing != 0
                && require(facing * startHeight - viewMesh.contact, facing * endHeight - viewMesh.contact)
                && within(3 * triangle, facing)
                && within(3 * triangle + 1, facing)
                && within(3 * triangle + 2, facing)
                && (perspective
                        || require(
                                from.z - startHeight / viewMesh.normals[3 * triangle + 2],
                                to.z - endHeight / viewMesh.normals[3 * triangle + 2]))
                && solid.test(triangle);
    }

    /** The inner side of an edge, with the edge itself, so that nothing shows between two triangles. */
    private boolean within(int corner, int facing) {
        double[] points = viewMesh.points;
        int p = 3 * viewMesh.vertices[corner];
        int q = 3 * viewMesh.vertices[ViewMesh.next(corner)];
        double ex = points[q] - points[p];
        double ey = points[q + 1] - points[p + 1];
        double ez = points[q + 2] - points[p + 2];
        double mx = facing * (perspective ? points[p + 1] * ez - points[p + 2] * ey : -ey);
        double my = facing * (perspective ? points[p + 2] * ex - points[p] * ez : ex);
        double mz = facing * (perspective ? points[p] * ey - points[p + 1] * ex : 0);
        double level = mx * points[p]
                + my * points[p + 1]
                + mz * points[p + 2]
                - 1e-6 * viewMesh.contact * (Math.abs(mx) + Math.abs(my) + Math.abs(mz));
        return require(mx * from.x + my * from.y + mz * from.z - level, mx * to.x + my * to.y + mz * to.z - level);
    }

    /** Takes the interval from {@link #low} to {@link #high} out of the visible stretches. */
    private void subtract() {
        int first = 0;
        while (first < ends && spans[first] < low) {
            first++;
        }
        int last = first;
        while (last < ends && spans[last] <= high) {
            last++;
        }
        // An odd position lies within a stretch, which gets a new end there.
        int added = first % 2 + last % 2;
        if (ends + 2 > spans.length) {
            spans = Arrays.copyOf(spans, 2 * spans.length);
        }
        System.arraycopy(spans, last, spans, first + added, ends - last);
        ends += first + added - last;
        if (first % 2 == 1) {
            spans[first] = low;
        }
        if (last % 2 == 1) {
            spans[first + added - 1] = high;
        }
    }
}
