package scenelens.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Attribute;
import scenelens.scene.Elements;
import scenelens.scene.Mesh;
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
        int[] range = {Integer.MAX_VALUE, -1, 0};
        forEachRow(mesh, row -> {
            range[0] = Math.min(range[0], row);
            range[1] = Math.max(range[1], row);
            range[2]++;
        });
        lowest = range[0];
        IntList found = new IntList();
        if (range[2] > 0 && (range[1] - lowest) / 8 < range[2]) {
            int[] table = new int[range[1] - lowest + 1];
            forEachRow(mesh, row -> table[row - range[0]] = 1);
            for (int i = 0; i < table.length; i++) {
                if (table[i] != 0) {
                    table[i] = found.size();
                    found.add(lowest + i);
                }
            }
            ids = table;
        } else {
            IntList all = new IntList(range[2]);
            forEachRow(mesh, all::add);
            Arrays.sort(all.backing(), 0, all.size());
            for (int i = 0; i < all.size(); i++) {
                if (i == 0 || all.get(i) != found.last()) {
                    found.add(all.get(i));
                }
            }
            ids = null;
        }
        rows = found.toArray();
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

    private static void forEachRow(Mesh mesh, IntConsumer action) {
        Attribute positions = mesh.positions();
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            for (int corner = 0, end = elements.cornerCount(); corner < end; corner++) {
                int row = positions.row(elements.vertex(corner));
                if (row >= 0) {
                    action.accept(row);
                }
            }
        }
    }
}
