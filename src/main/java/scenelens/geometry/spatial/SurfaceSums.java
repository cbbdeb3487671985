package scenelens.geometry.spatial;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.Bounds;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/** The area, moment and bounds of some triangles. The buffers go on to the thread's next mesh, as a scene may have thousands. */
final class SurfaceSums {
    private static final int BATCH = 256;
    private static final int CORNERS = 3 * BATCH;
    private static final int[] IN_ORDER = IntStream.range(0, CORNERS).toArray();
    private static final ThreadLocal<SurfaceSums> OF_THREAD = ThreadLocal.withInitial(SurfaceSums::new);

    private final int[] picked = new int[CORNERS];
    private final double[] sums = new double[4];
    /** The triangles of a batch that face against the one before, and its first. */
    private final int[] turned = new int[BATCH];

    private final double[] matrix = new double[16];
    private int turns;
    private double[] points = new double[3 * CORNERS];
    private boolean[] used = new boolean[CORNERS];

    private SurfaceSums() {}

    /** Of at most {@code most} triangles. */
    static Totals of(Mesh mesh, int from, int most, Matrix4dc world) {
        return OF_THREAD.get().measure(mesh, from, Math.min(Triangles.of(mesh).count(), from + most), world);
    }

    private Totals measure(Mesh mesh, int from, int to, Matrix4dc world) {
        Triangles triangles = Triangles.of(mesh);
        DataArray positions = mesh.positions().array();
        boolean polygons = mesh.faces().uniformSize() != 3;
        int unfolded = -1;
        world.get(matrix);
        Bounds.Builder bounds = new Bounds.Builder();
        Arrays.fill(sums, 0);
        // Each position is transformed once where there are fewer of them than corners.
        int rows = positions.rows() <= 3 * (to - from) ? positions.rows() : 0;
        if (used.length < rows) {
            used = new boolean[rows + rows / 2];
            points = new double[3 * used.length];
        }
        Arrays.fill(used, 0, rows, false);
        for (int first = 0; first < rows; first += BATCH) {
            copy(positions, first, Math.min(rows, first + BATCH));
            transform(matrix, first, world == AssetNode.IDENTITY ? first : Math.min(rows, first + BATCH));
        }
        for (int first = from; first < to; first += BATCH) {
            int batch = Math.min(BATCH, to - first);
            triangles.rows(first, batch, picked);
            if (rows > 0) {
                add(picked, batch, polygons);
                for (int corner = 0; corner < 3 * batch; corner++) {
                    used[picked[corner]] = true;
                }
            } else {
                positions.gather(picked, 3 * batch, points);
                transform(matrix, 0, world == AssetNode.IDENTITY ? 0 : 3 * batch);
                add(IN_ORDER, batch, polygons);
                bounds.add(points, 3 * batch);
            }
            for (int turn = 0; polygons && turn <= turns; turn++) {
                // A polygon may also go on in the next task.
                int second = turn < turns ? first + turned[turn] : first + batch;
                int face = second > 0 && second < triangles.count() ? triangles.face(second) : -1;
                if (face > unfolded && face == triangles.face(second - 1)) {
                    unfolded = face;
                    subtractFolds(triangles, face, from, to, world);
                }
            }
        }
        for (int first = 0; first < rows; first += BATCH) {
            cover(bounds, first, Math.min(rows, first + BATCH));
        }
        return new Totals(0, 0, 0, sums[3] / 2, bounds.build(), new Vector3d(sums).div(6));
    }

    private void copy(DataArray positions, int from, int to) {
        float[] floats = positions.floats();
        if (floats.length > 0 && positions.components() == 3) {
            for (int at = 3 * from; at < 3 * to; at++) {
                points[at] = floats[at];
            }
            return;
        }
        for (int row = from; row < to; row++) {
            points[3 * row] = positions.get(row, 0);
            points[3 * row + 1] = positions.get(row, 1);
            points[3 * row + 2] = positions.get(row, 2);
        }
    }

    private void transform(double[] m, int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
            double x = points[at];
            double y = points[at + 1];
            double z = points[at + 2];
            points[at] = m[0] * x + m[4] * y + m[8] * z + m[12];
            points[at + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
            points[at + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
        }
    }

    private void add(int[] rows, int triangles, boolean polygons) {
        double[] p = points;
        double x = 0;
        double y = 0;
        double z = 0;
        double twice = 0;
        double lastX = 0;
        double lastY = 0;
        double lastZ = 0;
        turns = 0;
        for (int at = 0; at < 3 * triangles; at += 3) {
            int a = 3 * rows[at];
            int b = 3 * rows[at + 1];
            int c = 3 * rows[at + 2];
            double ux = p[b] - p[a];
            double uy = p[b + 1] - p[a + 1];
            double uz = p[b + 2] - p[a + 2];
            double vx = p[c] - p[a];
            double vy = p[c + 1] - p[a + 1];
            double vz = p[c + 2] - p[a + 2];
            double nx = uy * vz - uz * vy;
            double ny = uz * vx - ux * vz;
            double nz = ux * vy - uy * vx;
            double length = Math.sqrt(nx * nx + ny * ny + nz * nz);
            if (polygons && (at == 0 || nx * lastX + ny * lastY + nz * lastZ < 0)) {
                turned[turns++] = at / 3;
            }
            if (polygons && length > 0) {
                lastX = nx;
                lastY = ny;
                lastZ = nz;
            }
            twice += length;
            x += length * (3 * p[a] + ux + vx);
            y += length * (3 * p[a + 1] + uy + vy);
            z += length * (3 * p[a + 2] + uz + vz);
        }
        sums[0] += x;
        sums[1] += y;
        sums[2] += z;
        sums[3] += twice;
    }

    /**
     * Where a polygon crosses itself, as a twisted limb's may, the triangles that face backwards count against it. So its
     * area is the same for every split, and is the one that Blender gives.
     */
    private void subtractFolds(Triangles triangles, int face, int from, int to, Matrix4dc world) {
        int first = triangles.firstOfFace(face);
        int end = triangles.firstOfFace(face + 1);
        Vector3d[] normals = new Vector3d[end - first];
        Vector3d[] cornerSums = new Vector3d[end - first];
        Vector3d front = new Vector3d();
        for (int t = first; t < end; t++) {
            Vector3d a = world.transformPosition(triangles.position(t, 0, new Vector3d()));
            Vector3d b = world.transformPosition(triangles.position(t, 1, new Vector3d()));
            Vector3d c = world.transformPosition(triangles.position(t, 2, new Vector3d()));
            cornerSums[t - first] = new Vector3d(a).add(b).add(c);
            normals[t - first] = b.sub(a).cross(c.sub(a));
            front.add(normals[t - first]);
        }
        for (int t = Math.max(from, first); t < Math.min(to, end); t++) {
            double excess = normals[t - first].dot(front) < 0 ? 2 * normals[t - first].length() : 0;
            for (int c = 0; c < 3; c++) {
                sums[c] -= excess * cornerSums[t - first].get(c);
            }
            sums[3] -= excess;
        }
    }

    private void cover(Bounds.Builder bounds, int from, int to) {
        for (int row = from; row < to; row++) {
            if (used[row]) {
                bounds.add(points[3 * row], points[3 * row + 1], points[3 * row + 2]);
            }
        }
    }
}
