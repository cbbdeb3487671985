package scenelens.drawing.visibility;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.PageProjection;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * Closer bounds for the nodes of a {@link BoxTree} whose upright boxes all overlap, as those of fans, long thin
 * triangles and stacked faces do. Without them a query there would visit every triangle. An ordinary mesh has no such
 * nodes and pays one pass over its boxes.
 */
final class TightBounds {
    /** A node is crowded if it has this many triangles, and they are on average this share of its size, squared. */
    private static final int CROWD = 48;

    private static final double CROWDED_SHARE = 1 / 6.0;
    private static final int NONE = -1;

    private final ViewMesh viewMesh;
    private final PageProjection projection;
    private final BoxTree tree;
    private @Nullable Node[] nodes = new Node[0];

    /**
     * @param hub a vertex that all the triangles have, or {@link #NONE}
     * @param rim around their other vertices
     * @param plane a triangle in whose plane they all lie, or {@link #NONE}
     */
    private record Node(OrientedBox box, int hub, OrientedBox rim, int plane) {}

    TightBounds(ViewMesh viewMesh, BoxTree tree, Progress progress) {
        this.viewMesh = viewMesh;
        this.tree = tree;
        projection = viewMesh.projection;
        BitSet crowded = new BitSet();
        if (!tree.isEmpty()) {
            survey(0, crowded);
        }
        if (!crowded.isEmpty()) {
            nodes = new Node[crowded.length()];
            int[] chosen = crowded.stream().toArray();
            Parallel.ranges(chosen.length, 256, new Unreported(progress), (from, to) -> {
                for (int i = from; i < to; i++) {
                    nodes[chosen[i]] = measure(chosen[i]);
                }
            });
        }
    }

    /** Null where the upright box is good enough. */
    @Nullable
    OrientedBox box(int node) {
        Node known = node(node);
        return known == null ? null : known.box;
    }

    /** Page space's depth for a depth in view space; in pixels near the camera's target. */
    double pageDepth(double z) {
        return projection.perspective()
                ? -projection.focal() * projection.camera().distance() / z
                : projection.focal() * z;
    }

    /** False only if no triangle of one node passes through or rests on one of the other. They may be one node. */
    boolean mayIntersect(int a, int b) {
        Node first = node(a);
        Node second = node(b);
        if (first == null) {
            return second == null || overlapsUpright(second.box, a);
        } else if (second == null) {
            return overlapsUpright(first.box, b);
        } else if (first.plane != NONE && second.plane != NONE && liesIn(second.plane, first.plane)) {
            return false;
        } else if (first.hub != NONE && first.hub == second.hub) {
            // Triangles with a common corner meet elsewhere only if the far edge of one touches the other.
            return first.rim.overlaps(second.box) || second.rim.overlaps(first.box);
        }
        return first.box.overlaps(second.box);
    }

    private @Nullable Node node(int node) {
        return node < nodes.length ? nodes[node] : null;
    }

    private boolean overlapsUpright(OrientedBox box, int node) {
        float[] boxes = tree.nodeBoxes;
        int at = 6 * node;
        if (projection.perspective() && boxes[at + 2] <= 0) {
            return true;
        }
        double[] corners = {
            boxes[at], boxes[at + 1], pageDepth(boxes[at + 2]), boxes[at + 3], boxes[at + 4], pageDepth(boxes[at + 5])
        };
        return box.overlaps(new OrientedBox(new Vector3d(1, 0, 0), corners, 2, 0));
    }

    /** Marks crowded nodes with all below them, and returns the sum of the triangles' squared girths. */
    private double survey(int node, BitSet crowded) {
        double sum = 0;
        if (tree.isLeaf(node)) {
            for (int item = tree.firstItem(node); item < tree.endItem(node); item++) {
                double girth = BoxTree.girth(tree.itemBoxes, item);
                sum += girth * girth;
            }
            return sum;
        }
        sum = survey(node + 1, crowded) + survey(tree.secondChild(node), crowded);
        double girth = BoxTree.girth(tree.nodeBoxes, node);
        if (sum > CROWD * CROWDED_SHARE * girth * girth) {
            int last = tree.lastLeaf(node);
            int count = tree.endItem(last) - tree.firstItem(tree.firstLeaf(node));
            if (count >= CROWD && sum > count * CROWDED_SHARE * girth * girth) {
                crowded.set(node, last + 1);
            }
        }
        return sum;
    }

    private @Nullable Node measure(int node) {
        int[] triangles = Arrays.copyOfRange(
                tree.triangles, tree.firstItem(tree.firstLeaf(node)), tree.endItem(tree.lastLeaf(node)));
        int hub = hub(triangles);
        double[] points = new double[9 * triangles.length + 3];
        int count = 0;
        double nearest = hub == NONE ? Double.POSITIVE_INFINITY : viewMesh.points[3 * hub + 2];
        int widest = triangles[0];
        double largest = 0;
        for (int triangle : triangles) {
            double area = viewMesh.area(triangle);
            if (area > largest) {
                largest = area;
                widest = triangle;
            }
            for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                int vertex = viewMesh.vertices[corner];
                if (vertex != hub) {
                    project(vertex, points, count++);
                    nearest = Math.min(nearest, viewMesh.points[3 * vertex + 2]);
                }
            }
        }
        double closeness = projection.perspective() ? projection.camera().distance() / nearest : 1;
        if (!(closeness > 0 && closeness < 1e6)) {
            return null;
        }
        double margin = 1e-4
                + 2
                        * viewMesh.contact
                        * Math.max(closeness, closeness * closeness)
                        / projection.pixelAt(projection.camera().distance());
        Vector3d along = longestEdge(triangles[triangles.length / 2]);
        OrientedBox rim = new OrientedBox(along, points, count, margin);
        if (hub != NONE) {
            project(hub, points, count++);
        }
        int plane = widest;
        return new Node(
                hub == NONE ? rim : new OrientedBox(along, points, count, margin),
                hub,
                rim,
                Arrays.stream(triangles).allMatch(triangle -> liesIn(triangle, plane)) ? plane : NONE);
    }

    private int hub(int[] triangles) {
        for (int k = 0; k < 3; k++) {
            int vertex = viewMesh.vertices[3 * triangles[0] + k];
            if (Arrays.stream(triangles).allMatch(triangle -> viewMesh.hasVertex(triangle, vertex))) {
                return vertex;
            }
        }
        return NONE;
    }

    private boolean liesIn(int triangle, int plane) {
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            if (Math.abs(viewMesh.height(plane, viewMesh.vertices[corner])) > viewMesh.contact / 2) {
                return false;
            }
        }
        return Math.abs(viewMesh.cosine(triangle, plane)) > 0.9999;
    }

    private Vector3d longestEdge(int triangle) {
        double[] corners = new double[9];
        for (int k = 0; k < 3; k++) {
            project(viewMesh.vertices[3 * triangle + k], corners, k);
        }
        Vector3d longest = new Vector3d();
        for (int at = 0; at < 9; at += 3) {
            int next = (at + 3) % 9;
            Vector3d edge = new Vector3d(corners[next], corners[next + 1], corners[next + 2])
                    .sub(corners[at], corners[at + 1], corners[at + 2]);
            longest = edge.lengthSquared() > longest.lengthSquared() ? edge : longest;
        }
        return longest;
    }

    private void project(int vertex, double[] into, int place) {
        double z = viewMesh.points[3 * vertex + 2];
        into[3 * place] = projection.pageX(viewMesh.points[3 * vertex], z);
        into[3 * place + 1] = projection.pageY(viewMesh.points[3 * vertex + 1], z);
        into[3 * place + 2] = pageDepth(z);
    }
}
