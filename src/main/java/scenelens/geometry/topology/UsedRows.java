package scenelens.geometry.topology;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.IntList;

/**
 * Numbers the position rows that a mesh uses from 0, in ascending order, so that a table per position costs the mesh's
 * size and not that of an array which thousands of meshes share.
 */
public final class UsedRows {
    private final int[] rows;
    private final int lowest;
    /** The id of each row from {@link #lowest} on; null where the rows lie too far apart for that. */
    private final int @Nullable [] ids;

    private UsedRows(Mesh mesh) {
        int[] all = mesh.positions().rows(mesh.faces());
        for (Elements others : List.of(mesh.elements(Elements.Kind.SEGMENT), mesh.elements(Elements.Kind.POINT))) {
            if (others.count() > 0) {
                all = IntStream.concat(
                                Arrays.stream(all),
                                Arrays.stream(mesh.positions().rows(others)))
                        .toArray();
            }
        }
        int low = Integer.MAX_VALUE;
        int high = -1;
        for (int row : all) {
            low = row < 0 ? low : Math.min(low, row);
            high = Math.max(high, row);
        }
        lowest = low;
        if (high >= 0 && (high - low) / 8 < all.length) {
            ids = new int[high - low + 1];
            rows = number(all, low, ids);
        } else {
            ids = null;
            rows = distinct(all);
        }
    }

    public static UsedRows of(Mesh mesh) {
        return mesh.derived(UsedRows.class, UsedRows::new);
    }

    public int count() {
        return rows.length;
    }

    /** The id of a row that a face, segment or point of the mesh uses. */
    public int id(int row) {
        return ids == null ? Arrays.binarySearch(rows, row) : ids[row - lowest];
    }

    public int row(int id) {
        return rows[id];
    }

    /** Fills the table with the ids, and returns the rows that have one. */
    private static int[] number(int[] all, int lowest, int[] table) {
        for (int row : all) {
            if (row >= 0) {
                table[row - lowest] = 1;
            }
        }
        IntList found = new IntList(Math.min(all.length, table.length));
        for (int i = 0; i < table.length; i++) {
            if (table[i] != 0) {
                table[i] = found.size();
                found.add(lowest + i);
            }
        }
        return found.toArray();
    }

    private static int[] distinct(int[] all) {
        Arrays.sort(all);
        IntList found = new IntList();
        for (int row : all) {
            if (row >= 0 && (found.isEmpty() || row != found.last())) {
                found.add(row);
            }
        }
        return found.toArray();
    }
}
