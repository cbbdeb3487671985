package scenelens.volume;

import org.joml.Vector3dc;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.Voxels;
import scenelens.work.Progress;

/**
 * Samples one grid as OpenVDB's {@code tools/Interpolation.h} does: inactive voxels give their stored value, and
 * each component of a staggered vector lies on the voxel's lower face along its own axis. For one thread at a time.
 */
public final class GridSampler {
    /** Beyond this, a neighbour's index would overflow. */
    private static final double FARTHEST = Integer.MAX_VALUE - 2.0;

    private final Voxels.Accessor voxels;
    private final double[] background;
    private final Interpolation interpolation;
    private final boolean staggered;
    private final double[] weightsX = new double[3];
    private final double[] weightsY = new double[3];
    private final double[] weightsZ = new double[3];

    /** Decodes the grid, unless that has been done. */
    public GridSampler(Grid grid, Interpolation interpolation, Progress progress) {
        this.voxels = grid.values().voxels(progress).accessor();
        this.background = grid.tree().background();
        this.interpolation = interpolation;
        this.staggered = grid.isStaggered();
    }

    /** The voxel nearest to an index coordinate; halves round away from zero. */
    public static int nearest(double coordinate) {
        return (int) (coordinate < 0 ? -Math.round(-coordinate) : Math.round(coordinate));
    }

    /** Writes the components at a point of index space to {@code into}, from {@code first} on. */
    public void sample(Vector3dc index, double[] into, int first) {
        double x = index.x();
        double y = index.y();
        double z = index.z();
        if (!(Math.abs(x) < FARTHEST && Math.abs(y) < FARTHEST && Math.abs(z) < FARTHEST)) {
            System.arraycopy(background, 0, into, first, background.length);
        } else if (staggered) {
            into[first] = component(x + 0.5, y, z, 0);
            into[first + 1] = component(x, y + 0.5, z, 1);
            into[first + 2] = component(x, y, z + 0.5, 2);
        } else {
            for (int c = 0; c < background.length; c++) {
                into[first + c] = component(x, y, z, c);
            }
        }
    }

    private double component(double x, double y, double z, int component) {
        return interpolation == Interpolation.NEAREST || (x == (int) x && y == (int) y && z == (int) z)
                ? voxels.get(nearest(x), nearest(y), nearest(z), component)
                : blend(weigh(x, weightsX), weigh(y, weightsY), weigh(z, weightsZ), component);
    }

    /** Fills in the weights along one axis, and returns the first voxel that they apply to. */
    private int weigh(double coordinate, double[] weights) {
        int below = (int) Math.floor(coordinate);
        double t = coordinate - below;
        if (interpolation == Interpolation.LINEAR) {
            weights[0] = 1 - t;
            weights[1] = t;
            return below;
        }
        weights[0] = t * (t - 1) / 2;
        weights[1] = 1 - t * t;
        weights[2] = t * (t + 1) / 2;
        return below - 1;
    }

    private double blend(int x, int y, int z, int component) {
        int taps = interpolation == Interpolation.LINEAR ? 2 : 3;
        double sum = 0;
        for (int i = 0; i < taps; i++) {
            for (int j = 0; j < taps; j++) {
                for (int k = 0; k < taps; k++) {
                    sum += weightsX[i] * weightsY[j] * weightsZ[k] * voxels.get(x + i, y + j, z + k, component);
                }
            }
        }
        return sum;
    }
}
