package scenelens.geometry.optimise;

import java.util.Arrays;
import java.util.BitSet;
import scenelens.util.IntList;
import scenelens.work.Progress;

/**
 * Orders triangles for the {@link VertexCache}, in linear time. Like Tipsify (Sander, Nehab and Barczak, "Fast triangle
 * reordering for vertex locality and reduced overdraw", 2007) it draws all that is left round one vertex after another.
 * The next vertex is the one in the cache that is cheapest to finish and soonest to leave.
 */
final class CacheOrder {
    private static final int NONE = -1;
    /** What speaks against a vertex, in steps of its age. The weights suit scanned and modelled meshes. */
    private static final int PER_TRIANGLE_LEFT = 3;

    private static final int AWAY_FROM_LAST_FAN = 30;
    private static final int LEAVES_TOO_SOON = 1000;

    private final int[] triangles;
    /** The last fan that used each vertex. */
    private final int[] touched;

    private int fan;

    private final Buckets corners;
    /** How many triangles each vertex has left to draw. */
    private final int[] left;

    private final VertexCache cache;
    /** The vertices in the order of their misses, so the last ones are the cache's content. */
    private final IntList loaded = new IntList();
    /** The same, less those found finished: where to go on from a dead end. */
    private final IntList trail = new IntList();

    private final BitSet drawn = new BitSet();
    private final IntList order;
    private int scanned;

    private CacheOrder(int[] triangles, int vertexCount) {
        this.triangles = triangles;
        corners = new Buckets(triangles, vertexCount);
        left = new int[vertexCount];
        touched = new int[vertexCount];
        Arrays.setAll(left, corners::size);
        cache = new VertexCache(vertexCount);
        order = new IntList(triangles.length);
    }

    /** The same triangles, each with its corners as they were. */
    static int[] of(int[] triangles, int vertexCount, Progress progress) {
        CacheOrder job = new CacheOrder(triangles, vertexCount);
        while (job.order.size() < triangles.length) {
            if (job.fan % 4096 == 0) {
                progress.step(job.order.size(), triangles.length);
            }
            int next = job.bestInCache();
            job.drawAround(next == NONE ? job.restart() : next);
        }
        return job.order.toArray();
    }

    private int bestInCache() {
        int best = NONE;
        int lowest = Integer.MAX_VALUE;
        for (int at = Math.max(0, loaded.size() - VertexCache.SIZE); at < loaded.size(); at++) {
            int vertex = loaded.get(at);
            if (left[vertex] > 0 && cost(vertex) < lowest) {
                lowest = cost(vertex);
                best = vertex;
            }
        }
        return best;
    }

    /** Each triangle that is left may load two vertices, which could push this one out before its fan is done. */
    private int cost(int vertex) {
        int life = cache.life(vertex);
        return PER_TRIANGLE_LEFT * left[vertex]
                + (life < 2 * left[vertex] - 1 ? LEAVES_TOO_SOON - life : life)
                + (touched[vertex] == fan ? 0 : AWAY_FROM_LAST_FAN);
    }

    private int restart() {
        while (!trail.isEmpty()) {
            int vertex = trail.last();
            trail.truncate(trail.size() - 1);
            if (left[vertex] > 0) {
                return vertex;
            }
        }
        scanned = drawn.nextClearBit(scanned);
        return triangles[3 * scanned];
    }

    /** Draws first the triangles that load the fewest vertices, since each load may push out one that is needed. */
    private void drawAround(int vertex) {
        fan++;
        for (int allowed = 0; left[vertex] > 0; allowed++) {
            for (int at = corners.start(vertex); at < corners.start(vertex + 1); at++) {
                int triangle = corners.item(at) / 3;
                if (!drawn.get(triangle) && loads(triangle) <= allowed) {
                    draw(triangle);
                }
            }
        }
    }

    private int loads(int triangle) {
        int count = 0;
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            count += cache.life(triangles[corner]) < 0 ? 1 : 0;
        }
        return count;
    }

    private void draw(int triangle) {
        drawn.set(triangle);
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            int vertex = triangles[corner];
            order.add(vertex);
            left[vertex]--;
            touched[vertex] = fan;
            if (cache.use(vertex)) {
                loaded.add(vertex);
                trail.add(vertex);
            }
        }
    }
}
