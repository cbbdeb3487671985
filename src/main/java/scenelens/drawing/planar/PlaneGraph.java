package scenelens.drawing.planar;

import java.util.Arrays;
import scenelens.util.Hashing;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.util.Sorted;

/**
 * Vertices on a grid, and labelled edges between them, each once. Edge {@code e} has the halves {@code 2e} and
 * {@code 2e + 1}, which run opposite ways. "Left" is where the cross product is positive.
 */
public final class PlaneGraph {
    private static final int FEW = 16;

    private final int vertexCount;
    private final int[] points;
    private final int[] origins;
    private final int[] labels;

    /** The halves that leave each vertex, by rising angle. */
    private final int[] around;

    private final int[] starts;

    /** Each half's place in {@link #around}. */
    private final int[] places;

    private PlaneGraph(Builder builder) {
        points = builder.points.backing();
        vertexCount = builder.points.size() / 2;
        origins = builder.origins.toArray();
        labels = builder.labels.backing();
        starts = new int[vertexCount() + 1];
        for (int origin : origins) {
            starts[origin + 1]++;
        }
        Sorted.accumulate(starts);
        around = new int[origins.length];
        int[] filled = starts.clone();
        for (int half = 0; half < origins.length; half++) {
            around[filled[origins[half]]++] = half;
        }
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            sortByAngle(starts[vertex], starts[vertex + 1]);
        }
        places = new int[origins.length];
        for (int place = 0; place < around.length; place++) {
            places[around[place]] = place;
        }
    }

    int vertexCount() {
        return vertexCount;
    }

    public int halfCount() {
        return origins.length;
    }

    public int x(int vertex) {
        return points[2 * vertex];
    }

    public int y(int vertex) {
        return points[2 * vertex + 1];
    }

    public int from(int half) {
        return origins[half];
    }

    public int to(int half) {
        return origins[half ^ 1];
    }

    long dx(int half) {
        return (long) x(to(half)) - x(from(half));
    }

    long dy(int half) {
        return (long) y(to(half)) - y(from(half));
    }

    double length(int half) {
        return Math.sqrt((double) (dx(half) * dx(half) + dy(half) * dy(half)));
    }

    /** Twice the half's share of the area of a ring that it is part of. */
    long moment(int half) {
        return x(from(half)) * dy(half) - y(from(half)) * dx(half);
    }

    public int label(int half) {
        return labels[half / 2];
    }

    int degree(int vertex) {
        return starts[vertex + 1] - starts[vertex];
    }

    int leaving(int vertex, int index) {
        return around[starts[vertex] + index];
    }

    /** The next half to the right that leaves the same vertex. */
    int turned(int half) {
        int vertex = origins[half];
        return around[(places[half] == starts[vertex] ? starts[vertex + 1] : places[half]) - 1];
    }

    /** The half that follows around the face on the left. */
    int next(int half) {
        return turned(half ^ 1);
    }

    private void sortByAngle(int from, int to) {
        if (to - from > FEW) {
            int[] sorted = Arrays.stream(around, from, to)
                    .boxed()
                    .sorted((one, other) -> precedes(one, other) ? -1 : precedes(other, one) ? 1 : 0)
                    .mapToInt(Integer::intValue)
                    .toArray();
            System.arraycopy(sorted, 0, around, from, sorted.length);
            return;
        }
        for (int i = from + 1; i < to; i++) {
            int half = around[i];
            int place = i;
            for (; place > from && precedes(half, around[place - 1]); place--) {
                around[place] = around[place - 1];
            }
            around[place] = half;
        }
    }

    private boolean precedes(int one, int other) {
        boolean oneFirstHalf = dy(one) > 0 || (dy(one) == 0 && dx(one) > 0);
        boolean otherFirstHalf = dy(other) > 0 || (dy(other) == 0 && dx(other) > 0);
        return oneFirstHalf == otherFirstHalf ? dx(one) * dy(other) > dy(one) * dx(other) : oneFirstHalf;
    }

    /** Collects vertices and edges. An edge that comes twice keeps its lowest label. */
    public static final class Builder {
        private final IntList points;
        private final IntList origins;
        private final IntList labels;

        /** Each edge's number plus one, by the hash of its ends; never more than half full. */
        private final int[] slots;

        /** For at most this many vertices and edges. */
        public Builder(int vertices, int edges) {
            points = new IntList(2 * vertices);
            origins = new IntList(2 * edges);
            labels = new IntList(edges);
            slots = new int[Integer.highestOneBit(Math.max(1, edges)) << 2];
        }

        /** Adds vertices given as x and y, and returns the number of the first. */
        public int addVertices(IntList coordinates) {
            int first = points.size() / 2;
            for (int i = 0; i < coordinates.size(); i++) {
                points.add(coordinates.get(i));
            }
            return first;
        }

        public void addEdge(int from, int to, int label) {
            int slot = (int) Hashing.mix(LongIntMap.pair(Math.min(from, to), Math.max(from, to))) & (slots.length - 1);
            for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
                int edge = slots[slot] - 1;
                int start = origins.get(2 * edge);
                int end = origins.get(2 * edge + 1);
                if ((start == from && end == to) || (start == to && end == from)) {
                    labels.set(edge, Math.min(label, labels.get(edge)));
                    return;
                }
            }
            origins.add(from);
            origins.add(to);
            labels.add(label);
            slots[slot] = labels.size();
        }

        public PlaneGraph build() {
            return new PlaneGraph(this);
        }
    }
}
