package scenelens.check.mesh;

import java.util.stream.IntStream;
import scenelens.geometry.spatial.Bvh;
import scenelens.scene.Bounds;
import scenelens.scene.shape.DataArray;
import scenelens.util.Blocks;
import scenelens.util.Hashing;
import scenelens.util.IntList;
import scenelens.work.Progress;

/**
 * Narrows the search for overlapping UVs. With every triangle turned counter-clockwise, the number of layers changes
 * only across a rim: an edge that no neighbour runs back along. So if nothing overlaps near the rims, nothing does.
 */
final class IslandRims {
    private static final int RUN = 16;

    private IslandRims() {}

    /** Of triangles of three UV {@code rows} each, those at a rim and any that may overlap one. */
    static int[] suspects(DataArray uvs, int[] rows, Progress progress) {
        int count = rows.length / 3;
        Blocks.Range range = Blocks.range(rows);
        int low = range.least();
        long[] balance = new long[range.most() - low + 1];
        for (int triangle = 0; triangle < count; triangle++) {
            addEdges(uvs, rows[3 * triangle], rows[3 * triangle + 1], rows[3 * triangle + 2], balance, low);
        }
        IntList rim = new IntList();
        for (int at = 0; at < rows.length; at += 3) {
            // Each of a triangle's edges has one of its first two corners.
            if (balance[rows[at] - low] != 0 || balance[rows[at + 1] - low] != 0) {
                rim.add(at / 3);
            }
        }
        Bvh rims =
                Bvh.over(rim.size(), (item, box) -> cover(uvs, rows, rim.get(item), rim.get(item) + 1, box), progress);
        IntList suspects = new IntList();
        for (int from = 0; from < count; from += RUN) {
            int to = Math.min(count, from + RUN);
            Bounds run = box(uvs, rows, from, to);
            if (!rims.near(run, item -> areApart(run, box(uvs, rows, rim.get(item), rim.get(item) + 1)))) {
                IntStream.range(from, to).forEach(suspects::add);
            }
        }
        return suspects.toArray();
    }

    /** A corner's hashes of the edges that leave and arrive cancel unless it is on a rim. */
    private static void addEdges(DataArray uvs, int a, int b, int c, long[] balance, int low) {
        double turn = (uvs.get(b, 0) - uvs.get(a, 0)) * (uvs.get(c, 1) - uvs.get(a, 1))
                - (uvs.get(b, 1) - uvs.get(a, 1)) * (uvs.get(c, 0) - uvs.get(a, 0));
        long sign = turn < 0 ? -1 : 1;
        long ofA = sign * Hashing.mix(a);
        long ofB = sign * Hashing.mix(b);
        long ofC = sign * Hashing.mix(c);
        balance[a - low] += ofB - ofC;
        balance[b - low] += ofC - ofA;
        balance[c - low] += ofA - ofB;
    }

    private static boolean areApart(Bounds a, Bounds b) {
        return a.maxX() < b.minX() || b.maxX() < a.minX() || a.maxY() < b.minY() || b.maxY() < a.minY();
    }

    private static Bounds box(DataArray uvs, int[] rows, int from, int to) {
        Bounds.Builder box = new Bounds.Builder();
        cover(uvs, rows, from, to, box);
        return box.build();
    }

    private static void cover(DataArray uvs, int[] rows, int from, int to, Bounds.Builder box) {
        for (int corner = 3 * from; corner < 3 * to; corner++) {
            box.add(uvs.get(rows[corner], 0), uvs.get(rows[corner], 1), 0);
        }
    }
}
