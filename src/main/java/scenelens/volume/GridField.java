package scenelens.volume;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.GridStatistics;
import scenelens.scene.grid.GridTransform;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * A scalar or vector quantity: one grid, or three scalar grids joined into a vector.
 *
 * @param name the grid's, or what the three names share
 */
public record GridField(String name, List<Grid> grids) {
    private static final Pattern FIRST_COMPONENT = Pattern.compile("(.+?)([._ ]?)([xXrR])");

    public static GridField of(Grid grid) {
        return new GridField(grid.name(), List.of(grid));
    }

    /** Every grid that holds voxels, in the file's order. A joined vector comes before its first component. */
    public static List<GridField> allOf(Volume volume) {
        Map<String, Grid> scalars = new HashMap<>();
        volume.grids().stream()
                .filter(grid -> grid.components() == 1)
                .forEach(grid -> scalars.putIfAbsent(grid.name(), grid));
        List<GridField> fields = new ArrayList<>();
        for (Grid grid : volume.grids()) {
            if (grid.equals(scalars.get(grid.name()))) {
                joinedFrom(grid, scalars).ifPresent(fields::add);
            }
            if (grid.hasVoxels()) {
                fields.add(of(grid));
            }
        }
        return fields;
    }

    private static Optional<GridField> joinedFrom(Grid first, Map<String, Grid> scalars) {
        Matcher name = FIRST_COMPONENT.matcher(first.name());
        if (!name.matches()) {
            return Optional.empty();
        }
        String others =
                switch (name.group(3)) {
                    case "x" -> "yz";
                    case "X" -> "YZ";
                    case "r" -> "gb";
                    default -> "GB";
                };
        Grid second = scalars.get(name.group(1) + name.group(2) + others.charAt(0));
        Grid third = scalars.get(name.group(1) + name.group(2) + others.charAt(1));
        return second == null || third == null
                ? Optional.empty()
                : Optional.of(new GridField(name.group(1), List.of(first, second, third)));
    }

    /** The grid whose index space the field is sliced and exported in. */
    public Grid first() {
        return grids.get(0);
    }

    /** The field's own index space if that is linear, else one of cubic voxels as wide as its nearest. */
    GridTransform linearSpace() {
        GridTransform own = first().transform();
        return own.isLinear() ? own : GridTransform.uniform(own.voxelSize().x);
    }

    public boolean isJoined() {
        return grids.size() > 1;
    }

    public int components() {
        return isJoined() ? grids.size() : first().components();
    }

    /** Such as "density" or "vel.x + vel.y + vel.z". */
    public String label() {
        return grids.stream().map(Grid::label).collect(Collectors.joining(" + "));
    }

    public boolean isEmpty() {
        return grids.stream().allMatch(grid -> grid.tree().activeVoxels() == 0);
    }

    /** Around the active voxels' centres with a margin of some voxels, in the index space of {@code space}. */
    public Bounds boxIn(GridTransform space, double margin) {
        return grids.stream()
                .map(grid -> grid.transform()
                        .toIndexOf(space, grid.tree().activeBox().grown(margin)))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** Around the active voxels, in the volume's space. */
    public Bounds bounds() {
        return grids.stream().map(Grid::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    /** The shortest side of a voxel. */
    public double voxelSize() {
        Vector3d size = first().transform().voxelSize();
        return size.get(size.minComponent());
    }

    /** The room that a voxel takes; in a frustum, one in the middle of the active ones. */
    double voxelVolume() {
        GridTransform transform = first().transform();
        Vector3d middle = boxIn(transform, 0).center();
        Vector3d from = transform.toWorld(new Vector3d(middle));
        return Math.abs(new Matrix3d(
                        transform.toWorld(new Vector3d(middle).add(1, 0, 0)).sub(from),
                        transform.toWorld(new Vector3d(middle).add(0, 1, 0)).sub(from),
                        transform.toWorld(new Vector3d(middle).add(0, 0, 1)).sub(from))
                .determinant());
    }

    /** From the least to the greatest of all components, over the background and the finite active values. */
    public ValueRange span(Progress progress) {
        DoubleStream ends = grids.stream()
                .flatMap(grid -> {
                    GridStatistics statistics = grid.values().statistics(progress);
                    return Stream.of(
                            statistics.min(), statistics.max(), grid.tree().background());
                })
                .flatMapToDouble(Arrays::stream);
        return ValueRange.ofFinite(ends).orElse(ValueRange.ZERO);
    }

    /** The background as {@link #scalar} gives it. */
    public double background() {
        double[] value = backgroundComponents();
        return scalar(value, 0, value.length);
    }

    public double[] backgroundComponents() {
        return grids.stream()
                .flatMapToDouble(grid -> Arrays.stream(grid.tree().background()))
                .toArray();
    }

    /** One number for a value: a scalar itself, or a vector's length. */
    public static double scalar(double[] values, int from, int components) {
        return components == 1 ? values[from] : Vector3d.length(values[from], values[from + 1], values[from + 2]);
    }

    /** Decodes the grids, so that samplers start at once. */
    public void decode(Progress progress) {
        for (int i = 0; i < grids.size(); i++) {
            grids.get(i).values().voxels(progress.part((double) i / grids.size(), (i + 1.0) / grids.size()));
        }
    }

    /** A value as text, with all its digits and no more: components separated by spaces. */
    public String format(double[] value) {
        boolean wide = grids.stream().anyMatch(grid -> grid.values().isWide());
        return Arrays.stream(value)
                .mapToObj(number -> wide ? Words.exact(number) : Words.exact((float) number))
                .collect(Collectors.joining(" "));
    }
}
