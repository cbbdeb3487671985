package scenelens.geometry.optimise;

/** A graphics card's post-transform cache, simulated: first in, first out, with {@link #SIZE} entries. */
final class VertexCache {
    static final int SIZE = 16;

    /** The time at which each vertex came in, counted in misses. */
    private final int[] entered;

    private int now = SIZE + 1;

    VertexCache(int vertexCount) {
        entered = new int[vertexCount];
    }

    /** Uses a vertex, and tells whether that was a miss. */
    boolean use(int vertex) {
        boolean miss = life(vertex) < 0;
        if (miss) {
            entered[vertex] = now++;
        }
        return miss;
    }

    /** How many more misses the vertex will stay through; negative if it is not in the cache. */
    int life(int vertex) {
        return SIZE - (now - entered[vertex]);
    }

    int misses() {
        return now - SIZE - 1;
    }
}
