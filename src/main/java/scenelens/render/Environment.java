package scenelens.render;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * White light from all around, blurred in advance for each roughness. Y is up. Directions lie on an unfolded octahedron
 * (Engelhardt and Dachsbacher, 2008). Safe on any thread.
 */
public final class Environment {
    /** The fineness of each level, from a mirror to a roughness of 1, at which the lobe is that of a matt surface. */
    private static final int[] STEPS = {256, 96, 64, 40, 32, 24, 20, 20, 20};

    /** Narrow lobes are sampled. Wide ones would miss small lights that way, and sum up the whole sphere instead. */
    private static final int SAMPLED_LEVELS = 3;

    private static final int SOURCE_STEPS = 56;

    private final Table[] levels = new Table[STEPS.length];

    /** {@code radiance} takes a unit direction, on any thread. */
    public Environment(ToDoubleFunction<Vector3dc> radiance) {
        fill(0, radiance);
        float[] source = source();
        for (int level = 1; level < levels.length; level++) {
            double width = Math.pow(level / (levels.length - 1.0), 2);
            Vector3d[] facets = new Vector3d[level < SAMPLED_LEVELS ? 24 * level * level : 0];
            Arrays.setAll(facets, index -> Ggx.facet(index, facets.length, width));
            fill(level, axis -> facets.length > 0 ? sampled(axis, facets) : summed(axis, source, (float) width));
        }
    }

    /** The mean radiance in the lobe about a direction of any length. */
    double reflected(Vector3dc direction, double roughness) {
        double scale = 1 / (Math.abs(direction.x()) + Math.abs(direction.y()) + Math.abs(direction.z()));
        double x = direction.x() * scale;
        double z = direction.z() * scale;
        double u = 0.5 + 0.5 * (direction.y() >= 0 ? x : Math.copySign(1 - Math.abs(z), x));
        double v = 0.5 + 0.5 * (direction.y() >= 0 ? z : Math.copySign(1 - Math.abs(x), z));
        double place = roughness * (levels.length - 1);
        int level = (int) place;
        double finer = levels[level].at(u, v);
        return place > level ? finer + (place - level) * (levels[level + 1].at(u, v) - finer) : finer;
    }

    /** The point of the octahedron at a place of the unit square. */
    private static Vector3d unfolded(double u, double v) {
        double x = 2 * u - 1;
        double z = 2 * v - 1;
        double y = 1 - Math.abs(x) - Math.abs(z);
        return y >= 0
                ? new Vector3d(x, y, z)
                : new Vector3d(Math.copySign(1 - Math.abs(z), x), y, Math.copySign(1 - Math.abs(x), z));
    }

    private void fill(int level, ToDoubleFunction<Vector3dc> value) {
        Table table = new Table(STEPS[level]);
        Parallel.each(table.steps + 1, Progress.NONE, row -> {
            for (int column = 0; column <= table.steps; column++) {
                table.set(
                        column,
                        row,
                        value.applyAsDouble(unfolded((double) column / table.steps, (double) row / table.steps)
                                .normalize()));
            }
        });
        levels[level] = table;
    }

    /** For each cell of the sphere: x, y, z, its solid angle in any unit, and its radiance. */
    private float[] source() {
        float[] cells = new float[5 * SOURCE_STEPS * SOURCE_STEPS];
        for (int cell = 0; 5 * cell < cells.length; cell++) {
            int row = cell / SOURCE_STEPS;
            double u = (cell % SOURCE_STEPS + 0.5) / SOURCE_STEPS;
            double v = (row + 0.5) / SOURCE_STEPS;
            Vector3d point = unfolded(u, v);
            for (int c = 0; c < 3; c++) {
                cells[5 * cell + c] = (float) (point.get(c) / point.length());
            }
            cells[5 * cell + 3] = (float) Math.pow(point.length(), -3);
            for (int corner = 0; corner < 4; corner++) {
                double reach = 0.25 / SOURCE_STEPS;
                cells[5 * cell + 4] +=
                        (float) levels[0].at(u + (corner < 2 ? reach : -reach), v + (corner % 2 == 0 ? reach : -reach))
                                / 4;
            }
        }
        return cells;
    }

    private double sampled(Vector3dc axis, Vector3d[] facets) {
        Vector3d across = new Vector3d(0.001, 1, 0.002).cross(axis).normalize();
        Vector3d along = axis.cross(across, new Vector3d());
        Vector3d toLight = new Vector3d();
        double sum = 0;
        double weights = 0;
        for (Vector3d facet : facets) {
            double cosine = Math.max(0, 2 * facet.z * facet.z - 1);
            axis.mul(cosine, toLight).fma(2 * facet.z * facet.x, across).fma(2 * facet.z * facet.y, along);
            sum += cosine * reflected(toLight, 0);
            weights += cosine;
        }
        return sum / weights;
    }

    private static double summed(Vector3dc axis, float[] cells, float width) {
        float x = (float) axis.x();
        float y = (float) axis.y();
        float z = (float) axis.z();
        float sum = 0;
        float weights = 0;
        for (int at = 0; at < cells.length; at += 5) {
            float cosine = x * cells[at] + y * cells[at + 1] + z * cells[at + 2];
            if (cosine > 0) {
                float spread = (1 + cosine) / 2 * (width * width - 1) + 1;
                float weight = cosine * cells[at + 3] / (spread * spread);
                sum += weight * cells[at + 4];
                weights += weight;
            }
        }
        return sum / weights;
    }
}
