package scenelens.check.diff;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import scenelens.util.Hashing;
import scenelens.util.LongIntMap;

/**
 * Finds for each face the one with the same vertices in the old mesh, wherever it stands, whichever corner it starts
 * at, and whichever way it runs. Faces are places in {@link PlacedMesh#faces}, and corners in {@link
 * PlacedMesh#corners}. Linear time.
 */
final class FaceMatch {
    private final Loops before;
    private final Loops after;
    private final int[] partners;
    private final BitSet taken = new BitSet();
    private final BitSet reversed = new BitSet();

    /** The faces of one mesh. */
    private record Loops(int[] starts, int[] vertices) {
        static Loops of(PlacedMesh placed, int[] vertices) {
            int[] starts = new int[placed.faces().length + 1];
            for (int face = 0; face < placed.faces().length; face++) {
                starts[face + 1] = starts[face] + placed.mesh().faces().size(placed.faces()[face]);
            }
            return new Loops(starts, vertices);
        }

        int count() {
            return starts.length - 1;
        }

        int size(int face) {
            return starts[face + 1] - starts[face];
        }

        int corner(int face, int steps) {
            return starts[face] + Math.floorMod(steps, size(face));
        }

        int vertex(int face, int steps) {
            return vertices[corner(face, steps)];
        }

        /** A sum over the edges, run through forwards (1) or backwards (-1). */
        long code(int face, int direction) {
            long code = 0;
            for (int k = 0; k < size(face); k++) {
                code += Hashing.mix(LongIntMap.pair(vertex(face, k), vertex(face, k + direction)));
            }
            return code;
        }
    }

    /** The vertices are those at each corner, in numbers that both meshes share. */
    FaceMatch(PlacedMesh oldMesh, int[] oldVertices, PlacedMesh newMesh, int[] newVertices) {
        before = Loops.of(oldMesh, oldVertices);
        after = Loops.of(newMesh, newVertices);
        partners = new int[after.count()];
        Arrays.fill(partners, -1);
        for (int face = 0; before.count() == after.count() && face < partners.length; face++) {
            long old = before.code(face, 1);
            if (old == after.code(face, 1)) {
                pair(face, face, 1);
            } else if (old == after.code(face, -1)) {
                pair(face, face, -1);
            }
        }
        if (taken.cardinality() < Math.min(before.count(), after.count())) {
            searchElsewhere();
        }
    }

    private void searchElsewhere() {
        LongIntMap firsts = new LongIntMap();
        int none = before.count();
        int[] next = new int[none];
        for (int old = taken.previousClearBit(none - 1); old >= 0; old = taken.previousClearBit(old - 1)) {
            long code = before.code(old, 1);
            next[old] = firsts.get(code) < 0 ? none : firsts.get(code);
            firsts.put(code, old);
        }
        for (int direction : new int[] {1, -1}) {
            for (int face = 0; face < partners.length; face++) {
                long code = after.code(face, direction);
                int old = partners[face] < 0 ? firsts.get(code) : -1;
                if (old >= 0 && old != none) {
                    firsts.put(code, next[old]);
                    pair(face, old, direction);
                }
            }
        }
    }

    private void pair(int face, int old, int direction) {
        partners[face] = old;
        taken.set(old);
        reversed.set(face, direction < 0);
    }

    /** The old face, or -1. */
    int partner(int face) {
        return partners[face];
    }

    boolean isReversed(int face) {
        return reversed.get(face);
    }

    IntStream faces() {
        return IntStream.range(0, partners.length);
    }

    boolean keepsOrder() {
        return faces().allMatch(face -> partners[face] < 0 || partners[face] == face);
    }

    /** Takes a corner of the old mesh and the same corner of the new one. */
    interface CornerTest {
        boolean differs(int oldCorner, int newCorner, boolean reversed);
    }

    /** How many corners of the faces that both meshes have differ. Sets the new faces that have one in {@code marked}. */
    int count(BitSet marked, CornerTest test) {
        int count = 0;
        for (int face = 0; face < partners.length; face++) {
            int old = partners[face];
            int direction = reversed.get(face) ? -1 : 1;
            int first = old < 0 ? 0 : firstCorner(old, face, direction);
            for (int k = 0; old >= 0 && k < after.size(face); k++) {
                if (test.differs(before.corner(old, first + direction * k), after.corner(face, k), direction < 0)) {
                    count++;
                    marked.set(face);
                }
            }
        }
        return count;
    }

    /** The corner of the old face at which the new one starts. */
    private int firstCorner(int old, int face, int direction) {
        for (int k = 0; k < before.size(old); k++) {
            if (before.vertex(old, k) == after.vertex(face, 0)
                    && before.vertex(old, k + direction) == after.vertex(face, 1)) {
                return k;
            }
        }
        return 0;
    }
}
