package scenelens.format.save;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/** For each primitive of a mesh as it was read, the primitives that an edit has made of it: none, one or several. */
public final class Successors {
    private final List<PrimitiveSet> sets;
    /** Per old primitive, where its successors start in {@link #order}. */
    private final int[] starts;

    private final int[] order;
    /** Per new primitive: its set, its first offset there, and its number of vertices. */
    private final IntList places = new IntList();

    /** A primitive of the edited mesh. */
    public record Successor(int primitive, int[] vertices) {}

    /** {@code now} is null for a mesh that is gone. */
    public Successors(Mesh asRead, @Nullable Mesh now) {
        sets = now == null ? List.of() : now.sets();
        for (int s = 0; s < sets.size(); s++) {
            int set = s;
            sets.get(s).forEachPrimitive(0, (primitive, offset, length) -> places.add(set, offset, length));
        }
        starts = new int[asRead.primitiveCount() + 1];
        order = new int[places.size() / 3];
        for (int p = 0; now != null && p < order.length; p++) {
            starts[now.firstNumber(p)]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        for (int p = order.length - 1; now != null && p >= 0; p--) {
            order[--starts[now.firstNumber(p)]] = p;
        }
    }

    /** How many the old primitives {@code from} to {@code to - 1} have in all. */
    public int count(int from, int to) {
        return starts[to] - starts[from];
    }

    public List<Successor> of(int primitive) {
        List<Successor> found = new ArrayList<>(1);
        for (int i = starts[primitive]; i < starts[primitive + 1]; i++) {
            int at = 3 * order[i];
            int[] vertices = new int[places.get(at + 2)];
            Arrays.setAll(vertices, k -> sets.get(places.get(at)).vertex(places.get(at + 1) + k));
            found.add(new Successor(order[i], vertices));
        }
        return found;
    }
}
