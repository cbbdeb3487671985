package scenelens.drawing.visibility;

import java.util.Arrays;
import java.util.BitSet;
import scenelens.drawing.model.PageProjection;
import scenelens.util.IntList;
import scenelens.work.Progress;

/**
 * The screen-space index: a binary tree over {@link ScreenBoxes}. Node 0 is the root. A node's first child follows it;
 * a leaf holds a few consecutive items.
 */
public final class BoxTree {
    private static final int LEAF_SIZE = 6;
    private static final int SAMPLES = 12;

    /** Each item's triangle. */
    public final int[] triangles;

    /** Six floats per item, and per node. */
    public final float[] itemBoxes;

    public float[] nodeBoxes;

    /** Per node: the second child and 0, or a leaf's first item and the one after its last. */
    private int[] links;

    private int nodes;
    private final BitSet contested = new BitSet();

    final TightBounds tight;

    /** Over the triangles that are in view and may show. */
    public BoxTree(ViewMesh viewMesh, ScreenBoxes screen, Occlusion occlusion, Progress progress) {
        IntList found = new IntList();
        for (int triangle = 0; triangle < viewMesh.count; triangle++) {
            if (!occlusion.isHidden(triangle) && screen.inView(triangle)) {
                found.add(triangle);
            }
        }
        triangles = found.toArray();
        float[] centers = new float[3 * triangles.length];
        for (int item = 0; item < triangles.length; item++) {
            for (int axis = 0, at = 6 * triangles[item]; axis < 3; axis++) {
                centers[3 * item + axis] = (screen.boxes[at + axis] + screen.boxes[at + axis + 3]) / 2;
            }
        }
        itemBoxes = new float[6 * triangles.length];
        links = new int[triangles.length + 2];
        nodeBoxes = new float[3 * links.length];
        if (triangles.length > 0) {
            new Builder(viewMesh.projection, screen.boxes, centers, progress).build(0, triangles.length);
        }
        for (int node = nodes - 1; node >= 0; node--) {
            contested.set(node, findContested(node, occlusion));
        }
        tight = new TightBounds(viewMesh, this, progress);
    }

    public boolean isEmpty() {
        return nodes == 0;
    }

    public boolean isLeaf(int node) {
        return links[2 * node + 1] != 0;
    }

    public int secondChild(int node) {
        return links[2 * node];
    }

    public int firstItem(int leaf) {
        return links[2 * leaf];
    }

    public int endItem(int leaf) {
        return links[2 * leaf + 1];
    }

    /** False if all the node's triangles are {@link Occlusion#isExposed exposed}. */
    boolean isContested(int node) {
        return contested.get(node);
    }

    private boolean findContested(int node, Occlusion occlusion) {
        if (!isLeaf(node)) {
            return contested.get(node + 1) || contested.get(secondChild(node));
        }
        boolean any = false;
        for (int item = firstItem(node); item < endItem(node); item++) {
            any |= occlusion.isContested(triangles[item]);
        }
        return any;
    }

    /** A node's descendants are the nodes after it, up to this one. */
    int lastLeaf(int node) {
        return isLeaf(node) ? node : lastLeaf(secondChild(node));
    }

    int firstLeaf(int node) {
        return isLeaf(node) ? node : firstLeaf(node + 1);
    }

    /** The width plus the height of one of the boxes. */
    static float girth(float[] boxes, int index) {
        return boxes[6 * index + 3] - boxes[6 * index] + boxes[6 * index + 4] - boxes[6 * index + 1];
    }

    /** Whether a node's triangles may hold a point of the page, by more than their upright box tells. */
    public boolean mayHold(int node, double x, double y) {
        OrientedBox box = tight.box(node);
        return box == null || box.mayHold(x, y);
    }

    /** Splits at the mean of a few centres, along the axis on which they spread the most pixels. */
    private final class Builder {
        private final PageProjection projection;
        private final float[] boxes;
        private final float[] centers;
        private final Progress progress;

        Builder(PageProjection projection, float[] boxes, float[] centers, Progress progress) {
            this.projection = projection;
            this.boxes = boxes;
            this.centers = centers;
            this.progress = progress;
        }

        int build(int from, int to) {
            int node = nodes++;
            if (2 * nodes > links.length) {
                links = Arrays.copyOf(links, 3 * nodes);
                nodeBoxes = Arrays.copyOf(nodeBoxes, 3 * links.length);
            }
            if (to - from <= LEAF_SIZE) {
                fill(node, from, to);
                return node;
            } else if (to - from > 1 << 14) {
                progress.checkCancelled();
            }
            int middle = split(from, to);
            build(from, middle);
            int second = build(middle, to);
            links[2 * node] = second;
            System.arraycopy(nodeBoxes, 6 * (node + 1), nodeBoxes, 6 * node, 6);
            grow(node, nodeBoxes, 6 * second);
            return node;
        }

        private void fill(int leaf, int from, int to) {
            links[2 * leaf] = from;
            links[2 * leaf + 1] = to;
            System.arraycopy(boxes, 6 * triangles[from], nodeBoxes, 6 * leaf, 6);
            for (int item = from; item < to; item++) {
                System.arraycopy(boxes, 6 * triangles[item], itemBoxes, 6 * item, 6);
                grow(leaf, itemBoxes, 6 * item);
            }
        }

        private void grow(int node, float[] others, int at) {
            for (int axis = 0; axis < 3; axis++) {
                nodeBoxes[6 * node + axis] = Math.min(nodeBoxes[6 * node + axis], others[at + axis]);
                nodeBoxes[6 * node + axis + 3] = Math.max(nodeBoxes[6 * node + axis + 3], others[at + axis + 3]);
            }
        }

        private int split(int from, int to) {
            int stride = (to - from) / SAMPLES + 1;
            int bestAxis = 0;
            double bestSpread = -1;
            double bestMean = 0;
            for (int axis = 0; axis < 3; axis++) {
                double origin = centers[3 * from + axis];
                double sum = 0;
                double squares = 0;
                int samples = 0;
                for (int item = from; item < to; item += stride, samples++) {
                    double offset = centers[3 * item + axis] - origin;
                    sum += offset;
                    squares += offset * offset;
                }
                double mean = origin + sum / samples;
                double pixels = axis < 2 ? 1 : projection.focal() / (projection.perspective() ? mean : 1);
                double spread = (squares - sum * sum / samples) * pixels * pixels;
                if (spread > bestSpread) {
                    bestAxis = axis;
                    bestSpread = spread;
                    bestMean = mean;
                }
            }
            int middle = partition(from, to, bestAxis, (float) bestMean);
            return Math.min(middle - from, to - middle) <= (to - from) / 64 ? (from + to) >>> 1 : middle;
        }

        private int partition(int from, int to, int axis, float pivot) {
            int low = from;
            int high = to - 1;
            while (true) {
                while (low <= high && centers[3 * low + axis] < pivot) {
                    low++;
                }
                while (low <= high && !(centers[3 * high + axis] < pivot)) {
                    high--;
                }
                if (low > high) {
                    return low;
                }
                swap(low++, high--);
            }
        }

        private void swap(int one, int other) {
            int triangle = triangles[one];
            triangles[one] = triangles[other];
            triangles[other] = triangle;
            for (int axis = 0; axis < 3; axis++) {
                float center = centers[3 * one + axis];
                centers[3 * one + axis] = centers[3 * other + axis];
                centers[3 * other + axis] = center;
            }
        }
    }
}
