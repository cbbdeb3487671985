package scenelens.drawing.visibility;

import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.planar.Segments;
import scenelens.geometry.section.SectionPlane;

/**
 * Finds the stretches of a segment that no solid triangle covers. A point is covered where it lies within the three
 * planes through the eye and a triangle's edges, and behind the triangle's own plane. Each of those conditions is
 * linear along the segment, so a triangle hides one interval of it.
 *
 * <p>Seen along an axis, a machined part has many contours on one line of the page, each on the very edge of the faces
 * that end in the others. Tested where they lie, they could all hide each other. So a contour is tested a hair to its
 * open side, where the outermost one is sure to be clear. For one thread.
 */
public final class SegmentVisibility {
    /** In pixels: well above the rounding of a file's vertices, and well below the grid of the drawing. */
    private static final double BESIDE = 0.004;

    /** In pixels: a shorter segment is bounded well enough by its box. */
    private static final double SHORT = 2;

    private final ViewMesh viewMesh;
    private final PageProjection projection;
    private final BoxTree tree;
    private final IntPredicate solid;
    private final boolean perspective;

    /** The segment within the frame, in view space; and the same, moved to its open side. */
    private final Vector3d from = new Vector3d();

    private final Vector3d to = new Vector3d();
    private final Vector3d probeFrom = new Vector3d();
    private final Vector3d probeTo = new Vector3d();

    /** The segment on the page, and how far the probe lies from it. */
    private double x0;

    private double y0;
    private double x1;
    private double y1;
    private double shiftX;
    private double shiftY;
    private double left;
    private double top;
    private double right;
    private double bottom;
    private double farthest;
    private boolean isShort;

    /** The part of the given segment that {@link #from} and {@link #to} span. */
    private double clippedStart;

    private double clippedEnd;
    private @Nullable IntPredicate flush;
    private boolean onlyFlush;

    /** Whether the segment is known to lie within the frame, with nothing over it. */
    boolean exposed;

    private final Intervals visible = new Intervals();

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

    /**
     * Looks at a segment in view space. False if none of it is in the frame.
     *
     * @param inner for a contour, a point on the side where its surface lies
     * @param flush the triangles that also hide what lies in their plane
     */
    boolean look(Vector3d a, Vector3d b, @Nullable Vector3d inner, @Nullable IntPredicate flush) {
        this.flush = flush;
        onlyFlush = false;
        return search(a, b, inner);
    }

    /** Takes out of {@code rest}, which measures the segment, where one of these triangles lies flush beside it. */
    void subtractFlush(Vector3d a, Vector3d b, Vector3d inner, IntPredicate triangles, Intervals rest) {
        flush = triangles;
        onlyFlush = true;
        if (search(a, b, inner)) {
            double length = clippedEnd - clippedStart;
            for (int gap = 0; gap <= visible.count(); gap++) {
                double start = gap == 0 ? 0 : visible.end(gap - 1);
                double end = gap == visible.count() ? 1 : visible.start(gap);
                if (start < end) {
                    rest.subtract(clippedStart + start * length, clippedStart + end * length);
                }
            }
        }
    }

    int spanCount() {
        return visible.count();
    }

    /** Where a visible stretch starts, as a share of the segment's length on the page. */
    double start(int span) {
        return onPage(visible.start(span));
    }

    double end(int span) {
        return onPage(visible.end(span));
    }

    /** In pixels. */
    double length() {
        return Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
    }

    double x(double share) {
        return x0 + share * (x1 - x0);
    }

    double y(double share) {
        return y0 + share * (y1 - y0);
    }

    /** The depth in view space at a share of the segment's length on the page. */
    double depth(double share) {
        return perspective ? 1 / ((1 - share) / from.z + share / to.z) : from.z + share * (to.z - from.z);
    }

    /** Adds the stretch between two shares of the segment. */
    void copy(double start, double end, int label, Segments into) {
        into.add(x(start), y(start), x(end), y(end), label);
    }

    private boolean search(Vector3d a, Vector3d b, @Nullable Vector3d inner) {
        if (exposed) {
            from.set(a);
            to.set(b);
        } else if (!clip(a, b)) {
            return false;
        }
        x0 = projection.pageX(from.x, from.z);
        y0 = projection.pageY(from.y, from.z);
        x1 = projection.pageX(to.x, to.z);
        y1 = projection.pageY(to.y, to.z);
        visible.reset();
        if (!exposed && !tree.isEmpty()) {
            subtractCovered(inner);
        }
        return Double.isFinite(x0 + y0 + x1 + y1);
    }

    private void subtractCovered(@Nullable Vector3d inner) {
        placeProbe(inner);
        left = (x0 < x1 ? x0 : x1) + shiftX;
        right = (x0 < x1 ? x1 : x0) + shiftX;
        top = (y0 < y1 ? y0 : y1) + shiftY;
        bottom = (y0 < y1 ? y1 : y0) + shiftY;
        farthest = Math.max(from.z, to.z);
        isShort = right - left + bottom - top < SHORT;
        visit(0);
    }

    private void placeProbe(@Nullable Vector3d inner) {
        shiftX = 0;
        shiftY = 0;
        if (inner != null) {
            // The normal of the plane through the eye and the segment.
            Vector3d across = perspective ? from.cross(to, probeFrom) : probeFrom.set(from.y - to.y, to.x - from.x, 0);
            double side = Math.signum(across.dot(inner.x - from.x, inner.y - from.y, inner.z - from.z));
            double length = Math.sqrt(across.x * across.x + across.y * across.y);
            if (length > 0) {
                shiftX = -side * BESIDE * across.x / length;
                shiftY = -side * BESIDE * across.y / length;
            }
        }
        probeFrom.set(shiftX, shiftY, 0).mul(projection.pixelAt(from.z)).add(from);
        probeTo.set(shiftX, shiftY, 0).mul(projection.pixelAt(to.z)).add(to);
    }

    private double onPage(double t) {
        return perspective ? t * to.z / ((1 - t) * from.z + t * to.z) : t;
    }

    private boolean clip(Vector3d a, Vector3d b) {
        low = 0;
        high = 1;
        int outside = projection.outcode(a.x, a.y, a.z) | projection.outcode(b.x, b.y, b.z);
        for (int plane = 0; outside != 0 && plane < PageProjection.PLANES; plane++) {
            if (!require(projection.inside(plane, a.x, a.y, a.z), projection.inside(plane, b.x, b.y, b.z))) {
                return false;
            }
        }
        SectionPlane cutter = viewMesh.cutter;
        // What lies in the plane stays, whichever way it was rounded.
        double room = 1e-3 * viewMesh.contact;
        if (cutter != null && !require(room - cutter.height(a), room - cutter.height(b))) {
            return false;
        }
        a.lerp(b, low, from);
        b.lerp(a, 1 - high, to);
        clippedStart = low;
        clippedEnd = high;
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
        if (!mayCover(tree.nodeBoxes, 6 * node) || !mayCover(tree.tight.box(node))) {
            return;
        } else if (tree.isLeaf(node)) {
            for (int item = tree.firstItem(node); item < tree.endItem(node) && !visible.isEmpty(); item++) {
                if (mayCover(tree.itemBoxes, 6 * item)
                        && (onlyFlush || solid.test(tree.triangles[item]))
                        && covers(tree.triangles[item])) {
                    visible.subtract(low, high);
                }
            }
            return;
        }
        int second = tree.secondChild(node);
        boolean firstIsNearer = tree.nodeBoxes[6 * node + 8] <= tree.nodeBoxes[6 * second + 2];
        visit(firstIsNearer ? node + 1 : second);
        if (!visible.isEmpty()) {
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
        return isShort
                || Segments.lineMeetsBox(
                        x0 + shiftX,
                        y0 + shiftY,
                        x1 + shiftX,
                        y1 + shiftY,
                        boxes[at],
                        boxes[at + 1],
                        boxes[at + 3],
                        boxes[at + 4]);
    }

    private boolean mayCover(@Nullable OrientedBox box) {
        return box == null
                || box.mayCover(
                        x0 + shiftX,
                        y0 + shiftY,
                        tree.tight.pageDepth(from.z) + (flush == null ? 0 : 1),
                        x1 + shiftX,
                        y1 + shiftY,
                        tree.tight.pageDepth(to.z) + (flush == null ? 0 : 1));
    }

    private boolean covers(int triangle) {
        double startHeight = viewMesh.height(triangle, from.x, from.y, from.z);
        double endHeight = viewMesh.height(triangle, to.x, to.y, to.z);
        int facing = viewMesh.facing(triangle);
        double contact = viewMesh.contact;
        low = 0;
        high = 1;
        boolean hides = flush != null && Math.abs(startHeight) <= contact && Math.abs(endHeight) <= contact
                ? flush.test(triangle)
                : !onlyFlush && require(facing * startHeight - contact, facing * endHeight - contact);
        return facing != 0
                && hides
                && within(3 * triangle, facing)
                && within(3 * triangle + 1, facing)
                && within(3 * triangle + 2, facing)
                && (perspective
                        || require(
                                from.z - startHeight / viewMesh.normals[3 * triangle + 2],
                                to.z - endHeight / viewMesh.normals[3 * triangle + 2]))
                && (viewMesh.cutter == null
                        || viewMesh.isCap(triangle)
                        || require(
                                kept(triangle, probeFrom, viewMesh.cutter), kept(triangle, probeTo, viewMesh.cutter)));
    }

    /** Linear in the point, and not negative where the section leaves the spot of the triangle that lies over it. */
    private double kept(int triangle, Vector3d point, SectionPlane cutter) {
        double height = viewMesh.height(triangle, point.x, point.y, point.z);
        double room = 1e-3 * viewMesh.contact;
        if (!perspective) {
            return room - cutter.height(point) + cutter.normal().z() * height / viewMesh.normals[3 * triangle + 2];
        }
        double eyeHeight = viewMesh.height(triangle, 0, 0, 0);
        double eyeAbove = cutter.height(0, 0, 0) - room;
        return viewMesh.facing(triangle) * (eyeHeight * (cutter.height(point) - room) - eyeAbove * height);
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
        return require(probeFrom.dot(mx, my, mz) - level, probeTo.dot(mx, my, mz) - level);
    }
}
