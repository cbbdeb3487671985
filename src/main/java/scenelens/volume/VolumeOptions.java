package scenelens.volume;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;

/** The settings of exports that start from a grid. */
public final class VolumeOptions {
    public static final int MOST_RESOLUTION = 16_384;

    private static final int MOST_LISTED = 50;

    public static final Option<List<String>> GRID = new Option<>(
            "grid",
            "Grid",
            "The grid of a volume; NAME[1] is the second of that name. By default the density, or else a level set or the first. For a .vdb it may repeat, and names the grids to keep.",
            new ValueType.Many<>(new ValueType.Text()),
            null);

    public static final Option<FrameRange> FRAMES = new Option<>(
            "frames",
            "Frames",
            "Exports these frames of a volume's sequence, by the numbers in their names, with one box and one range.",
            FrameRange.TYPE,
            null);

    public static final Option<Bounds> BOX = new Option<>(
            "box",
            "Box",
            "What a dense volume or a flipbook covers, in the file's own space. By default the active voxels.",
            new BoxType(),
            null);

    public static final Option<Boolean> HALF =
            Option.flag("half", "Half floats", "Stores the values of a .vdb or an .exr in 16 bits.");
    public static final Option<Integer> RESOLUTION = Option.integer(
            "resolution",
            "Resolution",
            "Cells along the longest side of a dense volume. By default one per voxel.",
            1,
            MOST_RESOLUTION,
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

    public static final Option<ValueRange> SLICE_RANGE = new Option<>(
            "slice-range", "Slice range", "The values that a slice's colours or contours span.", ValueRange.TYPE, null);

    public static final Option<ColorRamp> SLICE_RAMP =
            Option.choice("slice-ramp", "Slice colours", "The colours of a slice in a flipbook.", ColorRamp.OCEAN);

    /** For a grid as a dense texture. */
    public static final List<Option<?>> DENSE = List.of(GRID, RESOLUTION, INTERPOLATION, BOX);

    /** For a grid as a mesh. */
    public static final List<Option<?>> SURFACE = List.of(GRID, ISO_VALUE);

    /** For a grid in a drawing. */
    public static final List<Option<?>> DRAWING = List.of(GRID, ISO_VALUE, SLICE, SLICE_INDEX, SLICE_RANGE, CONTOURS);

    private VolumeOptions() {}

    /** The asset's first volume. */
    public static Volume volumeOf(Asset asset) {
        return (Volume) soleVolume(asset, loss -> {}).shape();
    }

    /** The first volume in its place, for a format that holds nothing else. Tells of the other shapes. */
    public static Instance soleVolume(Asset asset, Consumer<String> losses) {
        List<Instance> all = asset.instances();
        Instance first = all.stream()
                .filter(instance -> instance.shape() instanceof Volume)
                .findFirst()
                .orElseThrow(() -> new UsageException(asset.name() + " holds no volume"));
        if (all.size() > 1) {
            losses.accept(Words.count(all.size() - 1L, "further shape") + ": the format holds one volume.");
        }
        return first;
    }

    /** The settings with {@link #GRID} naming that field alone. */
    public static Settings withGrid(Settings settings, @Nullable String name) {
        return settings.with(GRID, name == null ? null : List.of(name));
    }

    /** The field that {@link #GRID} names, or the domain's main one. */
    public static GridField field(Volume volume, Settings settings) {
        SmokeDomain domain = SmokeOptions.domain(volume, settings);
        List<String> names = volume.settingsWithin(settings).find(GRID);
        GridField main = domain.mainField()
                .orElseThrow(() -> new UsageException(Words.quoted(volume.name()) + " has no grid of voxels"));
        if (names == null) {
            return main;
        }
        // A comma may be part of the one name.
        String name = String.join(",", names);
        if (names.size() > 1 && domain.find(name).isEmpty()) {
            throw new UsageException("--grid: only a .vdb takes several grids. An atlas takes them as --channels");
        }
        return named(domain, GRID, name);
    }

    /** The field of that name, which the user gave with that option. */
    public static GridField named(SmokeDomain domain, Option<?> option, String name) {
        return domain.find(name)
                .orElseThrow(() -> noSuchGrid(
                        option,
                        name,
                        domain.fields().stream()
                                .limit(MOST_LISTED)
                                .map(domain::uniqueName)
                                .toList()));
    }

    public static UsageException noSuchGrid(Option<?> option, String name, List<String> names) {
        return new UsageException("--" + option.name() + ": there is no grid of voxels named " + Words.quoted(name)
                + ". Choose from " + names.stream().limit(MOST_LISTED).collect(Collectors.joining(", ")));
    }

    private record BoxType() implements ValueType<Bounds> {
        private static final ValueType<List<Double>> NUMBERS = new ValueType.Many<>(new ValueType.Real(-1e30, 1e30));

        @Override
        public Bounds parse(String text) {
            List<Double> n = NUMBERS.parse(text);
            if (n.size() != 6 || n.get(0) >= n.get(3) || n.get(1) >= n.get(4) || n.get(2) >= n.get(5)) {
                throw new UsageException(
                        Words.quoted(text) + " is not a lowest and a highest corner, as in -1,0,-1,1,2,1");
            }
            return new Bounds(n.get(0), n.get(1), n.get(2), n.get(3), n.get(4), n.get(5));
        }

        @Override
        public String format(Bounds box) {
            return NUMBERS.format(Arrays.stream(box.toArray()).boxed().toList());
        }

        @Override
        public String hint() {
            return "X0,Y0,Z0,X1,Y1,Z1";
        }
    }
}
