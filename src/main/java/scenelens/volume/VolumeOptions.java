package scenelens.volume;

import java.util.List;
import java.util.stream.Collectors;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;

/** The settings of exports that start from a grid. */
public final class VolumeOptions {
    public static final Option<String> GRID = Option.text(
            "grid",
            "Grid",
            "The grid of a volume; NAME[1] is the second of that name. By default the density, or else a level set or the first.",
            null);
    public static final Option<Integer> RESOLUTION = Option.integer(
            "resolution",
            "Resolution",
            "Cells along the longest side of a dense volume. By default one per voxel.",
            1,
            16_384,
            null);
    public static final Option<Interpolation> INTERPOLATION = Option.choice(
            "interpolation", "Interpolation", "How values between voxels are found.", Interpolation.LINEAR);
    public static final Option<Double> ISO_VALUE = new Option<>(
            "iso-value",
            "Iso value",
            "The value that a grid's surface or contour follows. By default 0 for a level set, and otherwise the mean.",
            ValueType.Real.ANY,
            null);
    public static final Option<Slice.Axis> SLICE = new Option<>(
            "slice",
            "Slice across",
            "Draws a volume as the contours of a slice across this index axis, not as its isosurface.",
            new ValueType.Choice<>(Slice.Axis.class),
            null);
    public static final Option<Integer> SLICE_INDEX = Option.integer(
            "slice-index",
            "Slice index",
            "The voxel index at which the slice lies. By default the middle.",
            Integer.MIN_VALUE,
            Integer.MAX_VALUE,
            null);
    public static final Option<Integer> CONTOURS = Option.integer(
            "contours",
            "Contours",
            "How many contours divide a slice's range, unless an iso value is given.",
            1,
            100,
            8);

    /** For a grid as a dense texture. */
    public static final List<Option<?>> DENSE = List.of(GRID, RESOLUTION, INTERPOLATION);
    /** For a grid as a mesh. */
    public static final List<Option<?>> SURFACE = List.of(GRID, ISO_VALUE);
    /** For a grid in a drawing. */
    public static final List<Option<?>> DRAWING = List.of(GRID, ISO_VALUE, SLICE, SLICE_INDEX, CONTOURS);

    private VolumeOptions() {}

    /** The asset's first volume. */
    public static Volume volumeOf(Asset asset) {
        return asset.shapes().stream()
                .filter(Volume.class::isInstance)
                .map(Volume.class::cast)
                .findFirst()
                .orElseThrow(() -> new UsageException(asset.name() + " holds no volume"));
    }

    /** The field that {@link #GRID} names, or the volume's main one. */
    public static GridField field(Volume volume, Settings settings) {
        SmokeDomain domain = SmokeDomain.of(volume);
        String name = settings.find(GRID);
        if (domain.fields().isEmpty()) {
            throw new UsageException(Words.quoted(volume.name()) + " has no grid of voxels");
        }
        return (name == null ? domain.mainField() : domain.find(name))
                .orElseThrow(() -> new UsageException("--grid: there is no grid of voxels named "
                        + Words.quoted(String.valueOf(name)) + ". Choose from "
                        + domain.fields().stream()
                                .limit(50)
                                .map(domain::uniqueName)
                                .collect(Collectors.joining(", "))));
    }
}
