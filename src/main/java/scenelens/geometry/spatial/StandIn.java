package scenelens.geometry.spatial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Bounds;
import scenelens.scene.shape.Mesh;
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
    private static final int BATCH = 256;
    private static final int ATTEMPTS = 4;
    private static final long CELL_MASK = (1 << 21) - 1;

    /** The faces of the tetrahedron on a box's corners 0, 3, 5 and 6, counter-clockwise from outside. */
    private static final int[] TETRAHEDRON = {0, 3, 1, 0, 1, 2, 0, 2, 3, 1, 3, 2};

    /**
     * A likeness of at least one triangle and at most twice {@code target}, for a mesh that has more than that.
     *
     * @param own the mesh's totals in its own space
     */
    public static StandIn of(Mesh mesh, Totals own, int target, Progress progress) {
        return together(List.of(mesh), List.of(own), target, progress).get(0);
    }

    /** The same for meshes in one space, with {@code target} as their mean. Where they touch, no crack opens. */
    public static List<StandIn> together(List<Mesh> meshes, List<Totals> own, int target, Progress progress) {
        Totals sum = Totals.sum(own);
        double wanted = (double) target * meshes.size();
        // A surface crosses about 1.4 cells per cell's worth of area, and has two triangles per vertex.
        Grid grid = new Grid(sum.bounds().corner(0), Math.sqrt(wanted / (2.8 * sum.area())));
        List<int[]> kept = spanning(meshes, grid, progress);
        for (int attempt = 1; attempt < ATTEMPTS && (size(kept) > 2 * wanted || size(kept) < wanted / 3); attempt++) {
            grid = new Grid(grid.origin, grid.cellsPerUnit * Math.min(4, Math.sqrt(wanted / size(kept))));
            kept = spanning(meshes, grid, progress);
        }
        List<StandIn> made = size(kept) <= 2 * wanted ? merged(meshes, kept, grid) : List.of();
        return IntStream.range(0, meshes.size())
                .mapToObj(i -> !made.isEmpty() && made.get(i).count() > 0
                        ? made.get(i)
                        : unclustered(Triangles.of(meshes.get(i)), own.get(i).bounds(), target, made.isEmpty()))
                .toList();
    }

    /** The least likeness that shows from every side, for a mesh with that many triangles and those bounds. */
    public static StandIn solid(int triangles, Bounds box) {
        double[] tips = {
            box.minX(), box.minY(), box.minZ(),
            box.maxX(), box.maxY(), box.minZ(),
            box.maxX(), box.minY(), box.maxZ(),
            box.minX(), box.maxY(), box.maxZ()
        };
        return new StandIn(new int[] {0, triangles / 4, triangles / 2, (int) (3L * triangles / 4)}, TETRAHEDRON, tips);
    }

    /** Whether this is a {@link #solid}. */
    public boolean isSolid() {
        return corners == TETRAHEDRON;
    }

    public int count() {
        return sources.length;
    }

    public Vector3d point(int index, Vector3d into) {
        return into.set(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    private static long size(List<int[]> kept) {
        return kept.stream().mapToLong(triangles -> triangles.length).sum();
    }

    private static List<int[]> spanning(List<Mesh> meshes, Grid grid, Progress progress) {
        return Parallel.map(meshes.size(), progress, i -> {
            Mesh mesh = meshes.get(i);
            int parts = (Triangles.of(mesh).count() + GRAIN - 1) / GRAIN;
            return Parallel.map(parts, progress.part(0, 0), part -> spanning(mesh, part * GRAIN, grid)).stream()
                    .flatMapToInt(Arrays::stream)
                    .toArray();
        });
    }

    private static int[] spanning(Mesh mesh, int from, Grid grid) {
        Triangles triangles = Triangles.of(mesh);
        int end = Math.min(triangles.count(), from + GRAIN);
        int[] rows = new int[3 * Math.min(BATCH, end - from)];
        double[] points = new double[3 * rows.length];
        IntList kept = new IntList();
        for (int first = from; first < end; first += BATCH) {
            int count = Math.min(BATCH, end - first);
            triangles.rows(first, count, rows);
            mesh.positions().array().gather(rows, 3 * count, points);
            grid.addSpanning(points, first, count, kept);
        }
        return kept.toArray();
    }

    private static List<StandIn> merged(List<Mesh> meshes, List<int[]> kept, Grid grid) {
        LongIntMap pointOfCell = new LongIntMap();
        int[] counts = new int[(int) (3 * size(kept))];
        double[] means = new double[3 * counts.length];
        double[] triangle = new double[9];
        int[] rows = new int[3];
        List<int[]> allCorners = new ArrayList<>();
        for (int i = 0; i < meshes.size(); i++) {
            Triangles triangles = Triangles.of(meshes.get(i));
            int[] corners = new int[3 * kept.get(i).length];
            for (int t = 0; t < kept.get(i).length; t++) {
                triangles.rows(kept.get(i)[t], 1, rows);
                meshes.get(i).positions().array().gather(rows, 3, triangle);
                for (int k = 0; k < 3; k++) {
                    corners[3 * t + k] = pointOfCell.putIfAbsent(grid.cell(triangle, 3 * k), pointOfCell.size());
                    addToMean(triangle, 3 * k, corners[3 * t + k], counts, means);
                }
            }
            allCorners.add(corners);
        }
        double[] points = Arrays.copyOf(means, 3 * pointOfCell.size());
        return IntStream.range(0, meshes.size())
                .mapToObj(i -> new StandIn(kept.get(i), allCorners.get(i), points))
                .toList();
    }

    private static void addToMean(double[] positions, int at, int point, int[] counts, double[] means) {
        counts[point]++;
        for (int axis = 0; axis < 3; axis++) {
            means[3 * point + axis] += (positions[at + axis] - means[3 * point + axis]) / counts[point];
        }
    }

    /**
     * A shape smaller than a cell becomes a solid that shows from every side. Of what clustering cannot reduce, such
     * as loose leaves, some triangles stay as they are.
     */
    private static StandIn unclustered(Triangles triangles, Bounds box, int target, boolean irreducible) {
        if (target >= 2 && (target <= 4 || !irreducible)) {
            return solid(triangles.count(), box);
        }
        int[] kept = new int[target];
        Arrays.setAll(kept, i -> (int) ((long) i * triangles.count() / kept.length));
        double[] points = new double[9 * target];
        Vector3d position = new Vector3d();
        Arrays.setAll(
                points,
                at -> triangles.position(kept[at / 9], at / 3 % 3, position).get(at % 3));
        return new StandIn(kept, IntStream.range(0, 3 * target).toArray(), points);
    }

    private record Grid(Vector3d origin, double cellsPerUnit) {
        void addSpanning(double[] points, int first, int count, IntList kept) {
            for (int t = 0; t < count; t++) {
                long a = cell(points, 9 * t);
                long b = cell(points, 9 * t + 3);
                if (a != b) {
                    long c = cell(points, 9 * t + 6);
                    if (c != a && c != b) {
                        kept.add(first + t);
                    }
                }
            }
        }

        long cell(double[] points, int at) {
            long x = (long) ((points[at] - origin.x) * cellsPerUnit) & CELL_MASK;
            long y = (long) ((points[at + 1] - origin.y) * cellsPerUnit) & CELL_MASK;
            long z = (long) ((points[at + 2] - origin.z) * cellsPerUnit) & CELL_MASK;
            return x << 42 | y << 21 | z;
        }
    }
}
