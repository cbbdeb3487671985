package scenelens.geometry.normals;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;
import scenelens.geometry.topology.FaceNormals;
import scenelens.geometry.topology.Undrawable;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.util.LongIntMap;

/**
 * A unit normal for every corner of a mesh's faces, in the mesh's own space. Corners that share a normal share a row.
 *
 * @param values x, y, z per row
 * @param rows per face corner; row 0 is a placeholder for faces that cannot be drawn
 */
public record CornerNormals(float[] values, int[] rows) {
    /** Which faces share the normal at a position. */
    public enum Smoothing {
        /** For display: those of one smoothing group. Faces outside any group are flat. */
        IN_GROUPS,
        /** For writers: all, split only by the smoothing groups that the file states. */
        UNLESS_STATED,
        FLAT
    }

    /** The normals that a mesh is shown with; worked out once. */
    public static CornerNormals shown(Mesh mesh) {
        return mesh.derived(CornerNormals.class, unused -> of(mesh, Smoothing.IN_GROUPS));
    }

    public Vector3d get(int corner, Vector3d into) {
        int at = 3 * rows[corner];
        return into.set(values[at], values[at + 1], values[at + 2]);
    }

    /** The file's normals where it has usable ones, and area-weighted ones from the faces elsewhere. */
    public static CornerNormals of(Mesh mesh, Smoothing smoothing) {
        Attribute stated = mesh.attribute(Attribute.Semantic.NORMAL, 0);
        Elements faces = mesh.faces();
        Attribute positions = mesh.positions();
        IntRuns groups = mesh.smoothingGroups();
        BitSet skipped = Undrawable.of(mesh).skipped(Elements.Kind.FACE);
        UsedRows used = UsedRows.of(mesh);
        Table table = new Table(used.count());
        int[] rows = new int[faces.cornerCount()];
        Vector3d area = new Vector3d();
        Vector3d own = new Vector3d();
        for (int face = skipped.nextClearBit(0); face < faces.count(); face = skipped.nextClearBit(face + 1)) {
            int unstated = smoothing == Smoothing.UNLESS_STATED ? 1 : 0;
            int group = smoothing == Smoothing.FLAT ? 0 : groups == null ? unstated : groups.get(faces.primitive(face));
            boolean haveArea = false;
            int flatRow = -1;
            for (int corner = faces.start(face), end = faces.start(face + 1); corner < end; corner++) {
                int vertex = faces.vertex(corner);
                int id = used.id(positions.row(vertex));
                int row = stated == null ? -1 : stated.row(faces, face, vertex);
                if (stated != null && row >= 0 && isUsable(stated.array().get(row, own))) {
                    rows[corner] = table.add(table.shared(id, -1 - row), own);
                    continue;
                }
                if (!haveArea) {
                    FaceNormals.areaVector(faces, positions, face, area);
                    haveArea = true;
                }
                if (group == 0 && flatRow < 0) {
                    flatRow = table.fresh();
                }
                rows[corner] = table.add(group == 0 ? flatRow : table.shared(id, group & Integer.MAX_VALUE), area);
            }
        }
        return new CornerNormals(table.normalised(), rows);
    }

    private static boolean isUsable(Vector3d normal) {
        return normal.isFinite() && normal.lengthSquared() > 0;
    }

    /** Sums of normals, found by position and a key: a smoothing group, or a stated row as a negative number. */
    private static final class Table {
        private final int[] firstRow;
        private final int[] firstKey;
        private final LongIntMap further = new LongIntMap();
        private double[] sums = new double[48];
        private int count = 1;

        Table(int positions) {
            firstRow = new int[positions];
            firstKey = new int[positions];
        }

        int shared(int position, int key) {
            if (firstRow[position] == 0) {
                firstRow[position] = fresh();
                firstKey[position] = key;
            }
            if (firstKey[position] == key) {
                return firstRow[position];
            }
            int row = further.putIfAbsent(LongIntMap.pair(position, key), count);
            return row == count ? fresh() : row;
        }

        int fresh() {
            if (3 * count == sums.length) {
                sums = Arrays.copyOf(sums, Math.multiplyExact(sums.length, 2));
            }
            return count++;
        }

        int add(int row, Vector3d normal) {
            sums[3 * row] += normal.x;
            sums[3 * row + 1] += normal.y;
            sums[3 * row + 2] += normal.z;
            return row;
        }

        float[] normalised() {
            float[] values = new float[3 * count];
            for (int at = 0; at < values.length; at += 3) {
                double length = Vector3d.length(sums[at], sums[at + 1], sums[at + 2]);
                for (int c = 0; c < 3; c++) {
                    values[at + c] = length > 0 ? (float) (sums[at + c] / length) : c == 2 ? 1 : 0;
                }
            }
            return values;
        }
    }
}
