package scenelens.drawing.visibility;

import org.joml.Vector3d;
import scenelens.util.IntList;
import scenelens.work.Progress;

/**
 * Finds where triangles pass through each other or rest on each other, by walking the tree against itself. A pair is
 * tested as Möller does (1997): each triangle is cut by the other's plane, and the two cuts, which lie on one line, are
 * overlapped. Sets of corners are masks, with bit {@code k} for corner {@code k}.
 */
public final class TriangleIntersections {
    private static final int LEVELS_SHARED_OUT = 9;
    private static final int ALL_CORNERS = 0b111;

    private final ViewMesh viewMesh;
    private final BoxTree tree;
    private final Occlusion occlusion;
    private final FoldFreeFans fans;
    private final Found found;
    private final Progress progress;
    private final double[] firstHeights = new double[3];
    private final double[] secondHeights = new double[3];
    private final Vector3d[] cuts = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d direction = new Vector3d();
    private final Vector3d corner = new Vector3d();
    private final Vector3d other = new Vector3d();

    /** Receives a segment that lies in two triangles. The points are reused. */
    @FunctionalInterface
    public interface Found {
        void segment(Vector3d a, Vector3d b, int triangle);
    }

    public TriangleIntersections(
            ViewMesh viewMesh, BoxTree tree, Occlusion occlusion, FoldFreeFans fans, Progress progress, Found found) {
        this.viewMesh = viewMesh;
        this.tree = tree;
        this.occlusion = occlusion;
        this.fans = fans;
        this.progress = progress;
        this.found = found;
    }

    /** Pairs of nodes, two numbers each, that between them hold every pair of triangles once. */
    public static int[] tasks(BoxTree tree) {
        IntList pairs = new IntList();
        if (!tree.isEmpty()) {
            share(tree, 0, 0, LEVELS_SHARED_OUT, pairs);
        }
        return pairs.toArray();
    }

    private static void share(BoxTree tree, int a, int b, int levels, IntList pairs) {
        if (a != b || levels == 0 || tree.isLeaf(a)) {
            pairs.add(a);
            pairs.add(b);
            return;
        }
        share(tree, a + 1, a + 1, levels - 1, pairs);
        share(tree, tree.secondChild(a), tree.secondChild(a), levels - 1, pairs);
        share(tree, a + 1, tree.secondChild(a), levels - 1, pairs);
    }

    public void search(int a, int b) {
        if (!tree.isContested(a)
                || !tree.isContested(b)
                || (a != b && !overlap(tree.nodeBoxes, 6 * a, tree.nodeBoxes, 6 * b))
                || !tree.tight.mayIntersect(a, b)) {
            return;
        } else if (tree.isLeaf(a) && tree.isLeaf(b)) {
            searchLeaves(a, b);
        } else if (a == b) {
            search(a + 1, a + 1);
            search(tree.secondChild(a), tree.secondChild(a));
            search(a + 1, tree.secondChild(a));
        } else if (tree.isLeaf(b) || (!tree.isLeaf(a) && isLarger(a, b))) {
            search(a + 1, b);
            search(tree.secondChild(a), b);
        } else {
            search(a, b + 1);
            search(a, tree.secondChild(b));
        }
    }

    /** Long thin triangles give a node and its children one girth; then the node with more of them is the larger. */
    private boolean isLarger(int a, int b) {
        return tree.tight.box(a) != null && tree.tight.box(b) != null
                ? tree.lastLeaf(a) - a > tree.lastLeaf(b) - b
                : BoxTree.girth(tree.nodeBoxes, a) > BoxTree.girth(tree.nodeBoxes, b);
    }

    private void searchLeaves(int a, int b) {
        progress.checkCancelled();
        for (int i = tree.firstItem(a); i < tree.endItem(a); i++) {
            if (occlusion.isContested(tree.triangles[i])
                    && (a == b || overlap(tree.itemBoxes, 6 * i, tree.nodeBoxes, 6 * b))) {
                for (int j = a == b ? i + 1 : tree.firstItem(b); j < tree.endItem(b); j++) {
                    if (overlap(tree.itemBoxes, 6 * i, tree.itemBoxes, 6 * j)
                            && occlusion.isContested(tree.triangles[j])) {
                        intersect(
                                Math.min(tree.triangles[i], tree.triangles[j]),
                                Math.max(tree.triangles[i], tree.triangles[j]));
                    }
                }
            }
        }
    }

    private static boolean overlap(float[] p, int i, float[] q, int j) {
        return p[i] <= q[j + 3]
                && q[j] <= p[i + 3]
                && p[i + 1] <= q[j + 4]
                && q[j + 1] <= p[i + 4]
                && p[i + 2] <= q[j + 5]
                && q[j + 2] <= p[i + 5];
    }

    private void intersect(int first, int second) {
        int firstShared = shared(first, second);
        if (areNeighboursOnly(first, firstShared)
                || !reaches(first, firstShared, second, firstHeights)
                || !reaches(second, shared(second, first), first, secondHeights)) {
            return;
        }
        int firstTouching = touching(firstHeights);
        int secondTouching = touching(secondHeights);
        boolean coplanar = firstTouching == ALL_CORNERS || secondTouching == ALL_CORNERS;
        // A cap meets the triangles that it closes along the cut, which is traced anyway.
        if (coplanar || viewMesh.isCap(first) || viewMesh.isCap(second)) {
            return;
        }
        if (cut(first, firstHeights, 0) && cut(second, secondHeights, 2)) {
            overlapOfCuts(first, second);
        }
        rest(first, firstTouching, second);
        rest(second, secondTouching, first);
    }

    /** Triangles that share an edge, or a corner around which the surface lies unfolded, meet nowhere else. */
    private boolean areNeighboursOnly(int triangle, int shared) {
        return Integer.bitCount(shared) > 1
                || (shared != 0
                        && fans.isOpenVertex(viewMesh.vertices[3 * triangle + Integer.numberOfTrailingZeros(shared)]));
    }

    /** A bit for each corner of the triangle that the other has too. */
    private int shared(int triangle, int with) {
        int[] vertices = viewMesh.vertices;
        int bits = 0;
        for (int k = 0; k < 3; k++) {
            int vertex = vertices[3 * triangle + k];
            bits |= vertex == vertices[3 * with] || vertex == vertices[3 * with + 1] || vertex == vertices[3 * with + 2]
                    ? 1 << k
                    : 0;
        }
        return bits;
    }

    /** Measures the corners' heights over a plane. False if those that are not shared stay clear on one side. */
    private boolean reaches(int triangle, int shared, int plane, double[] heights) {
        int above = shared;
        int below = shared;
        for (int k = 0; k < 3; k++) {

            double height = (shared >> k & 1) == 1 ? 0 : viewMesh.height(plane, viewMesh.vertices[3 * triangle + k]);
            heights[k] = height;
            above |= height > viewMesh.contact ? 1 << k : 0;
            below |= height < -viewMesh.contact ? 1 << k : 0;
        }
        return above != ALL_CORNERS && below != ALL_CORNERS;
    }

    private int touching(double[] heights) {
        int bits = 0;
        for (int k = 0; k < 3; k++) {
            bits |= Math.abs(heights[k]) <= viewMesh.contact ? 1 << k : 0;
        }
        return bits;
    }

    /** The two points at which the triangle's edges meet the plane. Neighbours work a point out alike, to the bit. */
    private boolean cut(int triangle, double[] heights, int slot) {
        int count = 0;
        for (int k = 0; k < 3 && count < 2; k++) {
            int next = (k + 1) % 3;
            if (heights[k] == 0) {
                viewMesh.point(3 * triangle + k, cuts[slot + count++]);
            } else if (heights[k] * heights[next] < 0) {
                int under = heights[k] < 0 ? k : next;
                int over = k + next - under;
                viewMesh.point(3 * triangle + under, cuts[slot + count++])
                        .lerp(
                                viewMesh.point(3 * triangle + over, corner),
                                heights[under] / (heights[under] - heights[over]));
            }
        }
        return count == 2;
    }

    /** Both cuts lie on the line that the two planes share. */
    private void overlapOfCuts(int first, int second) {
        viewMesh.normal(first, direction).cross(viewMesh.normal(second, other));
        int firstLow = direction.dot(cuts[0]) <= direction.dot(cuts[1]) ? 0 : 1;
        int secondLow = direction.dot(cuts[2]) <= direction.dot(cuts[3]) ? 2 : 3;
        Vector3d start = cuts[direction.dot(cuts[firstLow]) > direction.dot(cuts[secondLow]) ? firstLow : secondLow];
        Vector3d end = cuts[
                direction.dot(cuts[firstLow ^ 1]) < direction.dot(cuts[secondLow ^ 1]) ? firstLow ^ 1 : secondLow ^ 1];
        if (direction.dot(start) < direction.dot(end)) {
            found.segment(start, end, first);
        }
    }

    /** Where an edge lies in the other triangle's plane, the part of it within that triangle. */
    private void rest(int triangle, int touching, int ground) {
        if (Integer.bitCount(touching) != 2) {
            return;
        }
        int edge = 3 * triangle + (Integer.numberOfTrailingZeros(~touching) + 1) % 3;
        Vector3d a = viewMesh.point(edge, cuts[0]);
        Vector3d b = viewMesh.point(ViewMesh.next(edge), cuts[1]);
        double low = 0;
        double high = 1;
        for (int side = 3 * ground; side < 3 * ground + 3; side++) {
            viewMesh.point(side, corner);
            viewMesh.normal(ground, direction)
                    .cross(viewMesh.point(ViewMesh.next(side), other).sub(corner));
            double atA = direction.dot(a.sub(corner, other));
            double atB = direction.dot(b.sub(corner, other));
            if (atA < 0 && atB < 0) {
                return;
            }
            low = atA < 0 ? Math.max(low, atA / (atA - atB)) : low;
            high = atB < 0 ? Math.min(high, atA / (atA - atB)) : high;
        }
        if (high - low > 1e-9) {
            found.segment(a.lerp(b, low, cuts[2]), a.lerp(b, high, cuts[3]), triangle);
        }
    }
}
