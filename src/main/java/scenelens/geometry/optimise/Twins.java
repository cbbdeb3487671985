package scenelens.geometry.optimise;

import java.util.Arrays;

/**
 * Pairs the edges that two faces run through in opposite directions. Where more than two faces meet at an edge, each is
 * paired at most once. Linear in faces and vertices, whatever the valence.
 */
final class Twins {
    static final int NONE = -1;

    private Twins() {}

    /**
     * For the edge that leaves each corner, the corner whose edge runs the other way, or {@link #NONE}.
     *
     * @param faces {@code size} distinct vertices per face, each below {@code vertexCount}
     */
    static int[] of(int[] faces, int size, int vertexCount) {
        int[] lower = new int[faces.length];
        int[] higher = new int[faces.length];
        for (int first = 0; first < faces.length; first += size) {
            for (int corner = first + size - 1, next = first; next < first + size; corner = next++) {
                lower[corner] = Math.min(faces[corner], faces[next]);
                higher[corner] = Math.max(faces[corner], faces[next]);
            }
        }
        Buckets byLowerEnd = new Buckets(lower, vertexCount);
        int[] twins = new int[faces.length];
        Arrays.fill(twins, NONE);
        // Unpaired edges to the same upper end form a stack. They all run the same way, or they would have paired.
        int[] top = new int[vertexCount];
        Arrays.fill(top, NONE);
        int[] below = new int[faces.length];
        for (int at = 0; at < faces.length; at++) {
            int corner = byLowerEnd.item(at);
            int upper = higher[corner];
            int waiting = top[upper] != NONE && lower[top[upper]] == lower[corner] ? top[upper] : NONE;
            if (waiting != NONE && faces[waiting] != faces[corner]) {
                twins[corner] = waiting;
                twins[waiting] = corner;
                top[upper] = below[waiting];
            } else {
                below[corner] = waiting;
                top[upper] = corner;
            }
        }
        return twins;
    }

    /** The following corner of the same face. */
    static int next(int corner, int size) {
        return (corner + 1) % size == 0 ? corner + 1 - size : corner + 1;
    }

    /** The corner {@code steps} further round the same face. */
    static int turn(int corner, int steps, int size) {
        return corner - corner % size + (corner + steps) % size;
    }
}
