package scenelens.geometry.optimise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Turns triangles into fans, greedily, the largest first. Linear: a fan is either taken or given up within six steps. */
final class Fans {
    /** A whole wheel in a regular mesh. */
    private static final int LARGE = 6;

    private final int[] triangles;
    private final int[] twins;
    private final BitSet taken = new BitSet();
    /** The hub's corner in each triangle of the fan at hand, in order. */
    private final IntList hubs = new IntList();

    private Fans(int[] triangles, int vertexCount) {
        this.triangles = triangles;
        twins = Twins.of(triangles, 3, vertexCount);
    }

    /** Fans that draw each of the triangles once; one left alone is a fan of three. No triangle may repeat a vertex. */
    static List<int[]> of(int[] triangles, int vertexCount, Progress progress) {
        Fans fans = new Fans(triangles, vertexCount);
        List<int[]> found = new ArrayList<>();
        for (int least = LARGE; least > 0; least--) {
            for (int corner = 0; corner < triangles.length; corner++) {
                if (corner % 4096 == 0) {
                    progress.checkCancelled();
                }
                if (!fans.taken.get(corner / 3) && fans.walkAround(corner) >= least) {
                    found.add(fans.take());
                }
            }
        }
        return found;
    }

    private int walkAround(int corner) {
        int first = corner;
        while (isFree(twins[first]) && Twins.next(twins[first], 3) != corner) {
            first = Twins.next(twins[first], 3);
        }
        hubs.truncate(0);
        int hub = first;
        do {
            hubs.add(hub);
            hub = twins[Twins.turn(hub, 2, 3)];
        } while (isFree(hub) && hub != first);
        return hubs.size();
    }

    private boolean isFree(int corner) {
        return corner != Twins.NONE && !taken.get(corner / 3);
    }

    private int[] take() {
        int[] fan = new int[hubs.size() + 2];
        fan[0] = triangles[hubs.get(0)];
        fan[1] = triangles[Twins.next(hubs.get(0), 3)];
        for (int i = 0; i < hubs.size(); i++) {
            fan[i + 2] = triangles[Twins.turn(hubs.get(i), 2, 3)];
            taken.set(hubs.get(i) / 3);
        }
        return fan;
    }
}
