package scenelens.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.scene.Mesh;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * A quick, rough likeness of a mesh, by vertex clustering (Rossignac and Borrel, 1993): the vertices in each cell of a
 * grid become one, and the triangles that still span three cells stay. Takes a few passes over the triangles, and
 * memory only for the result.
 *
 * @param sources the triangle of {@link Triangles} that each kept triangle was
 * @param corners three points per kept triangle
 * @param points x, y, z in the mesh's own space
 */
public record StandIn(int[] sources, int[] corners, double[] points) {
    private static final int GRAIN = 1 << 16;
    private static final int ATTEMPTS = 4;
    private static final long CELL_MASK = (1 << 21) - 1;

    /**
     * A likeness of at least one triangle and at most twice {@code target}, for a mesh that has more than that.
     *
     * @param own the mesh's totals in its own space
     */
    public static StandIn of(Mesh mesh, Totals own, int target, Progress progress) {
        Triangles triangles = Triangles.of(mesh);
        // A surface crosses about 1.4 cells per cell's worth of area, and has two triangles per vertex.
        Grid grid = new Grid(own.bounds().corner(0), Math.sqrt(target / (2.8 * own.area())));
        int[] kept = spanning(triangles, grid, progress);
        for (int attempt = 1; attempt < ATTEMPTS && (kept.length > 2 * target || kept.length < target / 3); attempt++) {
            grid = new Grid(grid.origin, grid.cellsPerUnit * Math.min(4, Math.sqrt((double) target / kept.length)));
            kept = spanning(triangles, grid, progress);
        }
        if (kept.length > 0 && kept.length <= 2 * target) {
            return merged(triangles, kept, grid);
        }
        return sampled(triangles, target);
    }

    public int count() {
        return sources.length;
    }

    public Vector3d point(int index, Vector3d into) {
        return into.set(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    private static int[] spanning(Triangles triangles, Grid grid, Progress progress) {
        List<int[]> parts = Parallel.map((triangles.count() + GRAIN - 1) / GRAIN, progress, part -> {
            IntList kept = new IntList();
            Vector3d point = new Vector3d();
            for (int t = part * GRAIN, end = Math.min(triangles.count(), t + GRAIN); t < end; t++) {
                long a = grid.cell(triangles.position(t, 0, point));
                long b = grid.cell(triangles.position(t, 1, point));
                if (a != b) {
                    long c = grid.cell(triangles.position(t, 2, point));
                    if (c != a && c != b) {
                        kept.add(t);
                    }
                }
            }
            return kept.toArray();
        });
        return parts.stream().flatMapToInt(Arrays::stream).toArray();
    }

    private static StandIn merged(Triangles triangles, int[] kept, Grid grid) {
        LongIntMap pointOfCell = new LongIntMap();
        int[] corners = new int[3 * kept.length];
        int[] counts = new int[corners.length];
        double[] means = new double[3 * corners.length];
        Vector3d position = new Vector3d();
        for (int corner = 0; corner < corners.length; corner++) {
            triangles.position(kept[corner / 3], corner % 3, position);
            int point = pointOfCell.putIfAbsent(grid.cell(position), pointOfCell.size());
            corners[corner] = point;
            counts[point]++;
            for (int axis = 0; axis < 3; axis++) {
                means[3 * point + axis] += (position.get(axis) - means[3 * point + axis]) / counts[point];
            }
        }
        return new StandIn(kept, corners, Arrays.copyOf(means, 3 * pointOfCell.size()));
    }

    /** For what clustering cannot reduce, such as loose leaves: some triangles as they are. */
    private static StandIn sampled(Triangles triangles, int target) {
        int[] kept = new int[target];
        Arrays.setAll(kept, i -> (int) ((long) i * triangles.count() / target));
        double[] points = new double[9 * target];
        Vector3d position = new Vector3d();
        Arrays.setAll(
                points,
                at -> triangles.position(kept[at / 9], at / 3 % 3, position).get(at % 3));
        return new StandIn(kept, IntStream.range(0, 3 * target).toArray(), points);
    }

    private record Grid(Vector3d origin, double cellsPerUnit) {
        long cell(Vector3d point) {
            long x = (long) ((point.x - origin.x) * cellsPerUnit) & CELL_MASK;
            long y = (long) ((point.y - origin.y) * cellsPerUnit) & CELL_MASK;
            long z = (long) ((point.z - origin.z) * cellsPerUnit) & CELL_MASK;
            return x << 42 | y << 21 | z;
        }
    }
}
