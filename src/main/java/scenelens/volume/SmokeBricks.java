package scenelens.volume;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridTransform;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * A domain's smoke, fire and colour on one lattice, so that a ray needs one transform and one look-up per step. Only
 * blocks that hold something get a brick: their 9 x 9 x 9 points, one channel after another. The lattice is that of
 * the leading grid, on every voxel unless the bricks would outgrow their budget.
 */
public final class SmokeBricks {
    static final int ABSENT = -1;

    private static final int MOST_BLOCKS = 1 << 21;
    private static final long MOST_BYTES = 200L << 20;
    private static final int ROW = Blocks.POINTS;
    private static final int LAYER = ROW * ROW;

    final Blocks blocks;
    /** By block; null where there is nothing. */
    final float[] @Nullable [] bricks;

    /** Where each channel starts in a brick, or {@link #ABSENT}. Colour takes three in a row. */
    final int smokeAt;

    final int flameAt;
    final int temperatureAt;
    final int colorAt;
    /** Whether the colour must be divided by the smoke. */
    final boolean premultiplied;

    private final List<Channel> channels = new ArrayList<>();
    private int brickLength;
    private final double cloudSize;

    /** A scalar channel of a vector field holds its length. */
    private record Channel(GridField field, int start, int components) {}

    private SmokeBricks(SmokeDomain domain, Progress progress) {
        smokeAt = addChannel(domain.smoke(), 1);
        flameAt = addChannel(domain.get(Slot.FLAME), 1);
        temperatureAt = addChannel(domain.get(Slot.TEMPERATURE), 1);
        colorAt = addChannel(domain.get(Slot.COLOR), 3);
        premultiplied = domain.isColorPremultiplied();
        for (int i = 0; i < channels.size(); i++) {
            channels.get(i).field().decode(progress.part(0.5 * i / channels.size(), 0.5 * (i + 1) / channels.size()));
        }
        blocks = fitBlocks(progress);
        bricks = new float[blocks.count()][];
        int[] occupied = blocks.occupied();
        int[] filledPoints = new int[occupied.length];
        Parallel.each(occupied.length, progress.part(0.5, 1), i -> {
            float[] brick = sample(occupied[i]);
            filledPoints[i] = countFilled(brick);
            bricks[occupied[i]] = filledPoints[i] > 0 ? brick : null;
        });
        double cells = Arrays.stream(filledPoints).asLongStream().sum() * 512.0 / Blocks.POINTS_PER_BLOCK;
        cloudSize =
                Math.cbrt(Math.max(1, cells) * Math.abs(blocks.lattice.matrix().determinant3x3()));
    }

    /** Empty where the domain has neither smoke nor fire. Decodes the grids that it needs. */
    public static Optional<SmokeBricks> of(SmokeDomain domain, Progress progress) {
        return domain.isVisible() ? Optional.of(new SmokeBricks(domain, progress)) : Optional.empty();
    }

    /** Voxels per cell along each axis; above 1 the picture is coarser than the grid. */
    public int step() {
        return (int) blocks.lattice.step().x();
    }

    /** The side of a cube as large as the smoke and fire, in the volume's units. */
    double cloudSize() {
        return cloudSize;
    }

    /** Where the point below a lattice position lies in its brick. */
    static int point(int x, int y, int z) {
        return (x & 7) * LAYER + (y & 7) * ROW + (z & 7);
    }

    int block(int x, int y, int z) {
        return ((x >> 3) * blocks.countY + (y >> 3)) * blocks.countZ + (z >> 3);
    }

    static float blend(float[] brick, int at, float x, float y, float z) {
        return blend(brick, at, LAYER, ROW, x, y, z);
    }

    /** Trilinear, from the point {@code at} of an array in which z runs fastest. */
    static float blend(float[] values, int at, int layer, int row, float x, float y, float z) {
        float near = blend(values, at, row, y, z);
        return near + (blend(values, at + layer, row, y, z) - near) * x;
    }

    private static float blend(float[] values, int at, int row, float y, float z) {
        float low = values[at] + (values[at + 1] - values[at]) * z;
        float high = values[at + row] + (values[at + row + 1] - values[at + row]) * z;
        return low + (high - low) * y;
    }

    private int addChannel(@Nullable GridField field, int components) {
        if (field == null || field.isEmpty()) {
            return ABSENT;
        }
        Channel channel = new Channel(field, brickLength, components);
        channels.add(channel);
        brickLength += components * Blocks.POINTS_PER_BLOCK;
        return channel.start();
    }

    private Blocks fitBlocks(Progress progress) {
        GridTransform space = channels.get(0).field().linearSpace();
        List<GridField> seen = channels.stream()
                .filter(channel -> channel.components() == 1)
                .map(Channel::field)
                .toList();
        Bounds box = seen.stream().map(field -> field.boxIn(space, 1)).reduce(Bounds.EMPTY, Bounds::union);
        List<Grid> grids =
                seen.stream().flatMap(field -> field.grids().stream()).toList();
        int mostBricks = (int) (MOST_BYTES / Float.BYTES / brickLength);
        return Blocks.fitting(space, box, grids, Blocks.Tiles.SOLID, MOST_BLOCKS, mostBricks, progress);
    }

    /** What is negative or not finite counts as nothing. */
    private float[] sample(int block) {
        float[] brick = new float[brickLength];
        for (Channel channel : channels) {
            FieldSampler sampler =
                    new FieldSampler(channel.field(), blocks.lattice.space(), Interpolation.LINEAR, Progress.NONE);
            blocks.forEachPoint(block, (point, index) -> {
                double[] values = channel.components() == 1 ? null : sampler.at(index);
                for (int c = 0; c < channel.components(); c++) {
                    float value = (float) (values == null ? sampler.amountAt(index) : values[c]);
                    brick[channel.start() + c * Blocks.POINTS_PER_BLOCK + point] =
                            value > 0 && value <= Float.MAX_VALUE ? value : 0;
                }
            });
        }
        return brick;
    }

    /** How many points hold any smoke, flame or heat. */
    private int countFilled(float[] brick) {
        int end = colorAt == ABSENT ? brickLength : colorAt;
        int filled = 0;
        for (int point = 0; point < Blocks.POINTS_PER_BLOCK; point++) {
            int at = point;
            while (at < end && brick[at] == 0) {
                at += Blocks.POINTS_PER_BLOCK;
            }
            filled += at < end ? 1 : 0;
        }
        return filled;
    }
}
