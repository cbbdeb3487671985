package scenelens.volume;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.camera.Camera;
import scenelens.scene.UpAxis;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * How much smoke lies between each point and a distant light, on a coarser dense lattice. It is swept layer by layer
 * away from the light, which costs one step per point and softens the shadows a little, as scattering would.
 */
public final class SmokeShadow {
    private static final double MOST_POINTS = 1 << 21;

    private final int cellsPerPoint;
    private final float pointsPerCell;
    private final int[] sizes;
    private final int[] strides;
    /** As a length of full smoke, in the volume's units. */
    private final float[] depths;

    /** {@code toLight} is in the volume's space. */
    public SmokeShadow(SmokeBricks bricks, ValueRange density, Vector3dc toLight, Progress progress) {
        Blocks blocks = bricks.blocks;
        cellsPerPoint = (int) Math.ceil(Blocks.SIDE * Math.cbrt(blocks.count() / MOST_POINTS));
        pointsPerCell = 1f / cellsPerPoint;
        sizes = IntStream.of(blocks.countX, blocks.countY, blocks.countZ)
                .map(count -> count * Blocks.SIDE / cellsPerPoint + 2)
                .toArray();
        strides = new int[] {sizes[1] * sizes[2], sizes[2], 1};
        depths = new float[sizes[0] * strides[0]];
        if (bricks.smokeAt != SmokeBricks.ABSENT) {
            Parallel.each(sizes[0], progress.part(0, 0.5), x -> gatherSmoke(bricks, density, x));
            Vector3d direction =
                    blocks.lattice.matrix().invertAffine().transformDirection(toLight.normalize(new Vector3d()));
            int axis = direction.maxComponent();
            double perCell = 1 / Math.abs(direction.get(axis));
            sweep(axis, direction.mul(perCell), (float) (perCell * cellsPerPoint), progress.part(0.5, 1));
        }
    }

    /** The direction to a light that stands above and to the left of the first view, turned about the up axis. */
    public static Vector3d toLight(UpAxis axis, double turnDegrees) {
        Camera view = Camera.initial(axis);
        Vector3dc up = axis.vector();
        return view.right()
                .mul(-0.8)
                .fma(-0.35, view.forward())
                .fma(0.8, up)
                .normalize()
                .rotateAxis(Math.toRadians(turnDegrees), up.x(), up.y(), up.z());
    }

    /** At a position of the bricks' lattice. */
    float depthAt(float cellX, float cellY, float cellZ) {
        float x = cellX * pointsPerCell;
        float y = cellY * pointsPerCell;
        float z = cellZ * pointsPerCell;
        int at = strides[0] * (int) x + strides[1] * (int) y + (int) z;
        return SmokeBricks.blend(depths, at, strides[0], strides[1], x - (int) x, y - (int) y, z - (int) z);
    }

    private void gatherSmoke(SmokeBricks bricks, ValueRange density, int layer) {
        Blocks blocks = bricks.blocks;
        int x = layer * cellsPerPoint;
        for (int y = 0; x < blocks.countX * Blocks.SIDE && y < blocks.countY * Blocks.SIDE; y += cellsPerPoint) {
            int at = layer * strides[0] + y / cellsPerPoint * strides[1];
            for (int z = 0; z < blocks.countZ * Blocks.SIDE; z += cellsPerPoint, at++) {
                float[] brick = bricks.bricks[bricks.block(x, y, z)];
                if (brick != null) {
                    depths[at] = (float) Math.max(
                            0, Math.min(1, density.fraction(brick[bricks.smokeAt + SmokeBricks.point(x, y, z)])));
                }
            }
        }
    }

    /** Replaces each point's smoke by its depth. {@code toLight} leads from one layer across {@code axis} to the next. */
    private void sweep(int axis, Vector3dc toLight, float stepLength, Progress progress) {
        int u = axis == 0 ? 1 : 0;
        int v = axis == 2 ? 1 : 2;
        int shiftU = Math.min(0, (int) Math.floor(toLight.get(u)));
        int shiftV = Math.min(0, (int) Math.floor(toLight.get(v)));
        float restU = (float) toLight.get(u) - shiftU;
        float restV = (float) toLight.get(v) - shiftV;
        // The depth of the light that leaves the last layer, with a clear border all round.
        int row = sizes[v] + 3;
        float[] above = new float[(sizes[u] + 3) * row];
        float[] leaving = new float[above.length];
        for (int done = 0; done < sizes[axis]; done++) {
            progress.step(done, sizes[axis]);
            int layer = toLight.get(axis) > 0 ? sizes[axis] - 1 - done : done;
            for (int i = 0; i < sizes[u]; i++) {
                for (int j = 0; j < sizes[v]; j++) {
                    int at = layer * strides[axis] + i * strides[u] + j * strides[v];
                    int own = (i + 1) * row + j + 1;
                    float arriving = SmokeBricks.blend(above, own + shiftU * row + shiftV, 0, row, 0, restU, restV);
                    float through = depths[at] * stepLength;
                    depths[at] = arriving + through / 2;
                    leaving[own] = arriving + through;
                }
            }
            System.arraycopy(leaving, 0, above, 0, above.length);
        }
    }
}
