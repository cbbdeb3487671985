package scenelens.format.atlas;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import scenelens.format.Formats;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.ValueType;
import scenelens.volume.SmokeOptions;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;

/** The settings of a {@code .png} or {@code .exr} made from a volume. */
public final class AtlasOptions {
    /** What an atlas's cells are. */
    public enum Kind {
        SLICES,
        FLIPBOOK
    }

    public static final Option<Kind> KIND = Option.choice(
            "atlas",
            "Cells hold",
            "A volume's .png or .exr holds its layers along z, or a picture of each frame.",
            Kind.SLICES);

    public static final Option<Size> SIZE = new Option<>(
            "atlas-size",
            "Image size",
            "An atlas's width and height in powers of two, such as 2048 or 4096x2048.",
            Size.TYPE,
            null);

    public static final Option<Size> LAYOUT = new Option<>(
            "atlas-layout",
            "Columns x rows",
            "An atlas's columns and rows in powers of two, such as 8x8.",
            Size.TYPE,
            null);

    public static final Option<List<String>> CHANNELS = new Option<>(
            "channels",
            "Channels",
            "The slots or grids in an atlas's red, green, blue and alpha. A vector takes three, and none leaves one empty.",
            new ValueType.Many<>(new ValueType.Text()),
            List.of());

    public static final Option<List<ValueRange>> RANGES = new Option<>(
            "value-range",
            "Value range",
            "The values of black and of full brightness in a .png, for each grid in turn. By default all that occur.",
            new ValueType.Many<>(ValueRange.TYPE),
            List.of());

    public static final Option<Depth> BITS = new Option<>(
            "png-bits",
            "Bits per channel",
            "Of an atlas's .png. By default 16 for grey and 8 for colour.",
            new ValueType.Choice<>(Depth.class),
            null);

    public static final Option<Vector3dc> VIEW = Option.vector(
            "flipbook-view",
            "Seen from",
            "The direction from which a flipbook sees the smoke. By default the front.",
            null);

    /** The bits of a PNG's channel. */
    public enum Depth {
        EIGHT(8),
        SIXTEEN(16);

        final int bits;

        Depth(int bits) {
            this.bits = bits;
        }

        @Override
        public String toString() {
            return Integer.toString(bits);
        }
    }

    static final List<Option<?>> ALL = Stream.of(
                    List.of(KIND, SIZE, LAYOUT, CHANNELS, RANGES, BITS, VolumeOptions.HALF, VIEW),
                    List.of(
                            VolumeOptions.SLICE,
                            VolumeOptions.SLICE_INDEX,
                            VolumeOptions.SLICE_RANGE,
                            VolumeOptions.SLICE_RAMP),
                    VolumeOptions.DENSE,
                    SmokeOptions.ALL)
            .<Option<?>>flatMap(List::stream)
            .toList();

    private AtlasOptions() {}

    /** Whether the option makes a difference to an atlas with these settings. */
    public static boolean applies(Option<?> option, Settings settings, Path target) {
        boolean flipbook = settings.get(KIND) == Kind.FLIPBOOK;
        boolean packed = !settings.get(CHANNELS).isEmpty();
        boolean sliced = flipbook && settings.has(VolumeOptions.SLICE);
        boolean lit = flipbook && !packed && !sliced;
        boolean exr = isExr(target);
        Map<Option<?>, Boolean> when = Map.ofEntries(
                Map.entry(RANGES, !exr && (packed || !flipbook)),
                Map.entry(BITS, !exr),
                Map.entry(VolumeOptions.HALF, exr),
                Map.entry(VIEW, flipbook && !sliced),
                Map.entry(VolumeOptions.GRID, !packed && !lit),
                Map.entry(VolumeOptions.RESOLUTION, !flipbook && !settings.has(SIZE) && !settings.has(LAYOUT)),
                Map.entry(VolumeOptions.INTERPOLATION, !lit),
                Map.entry(VolumeOptions.SLICE, flipbook),
                Map.entry(VolumeOptions.SLICE_INDEX, sliced),
                Map.entry(VolumeOptions.SLICE_RANGE, sliced && !packed),
                Map.entry(VolumeOptions.SLICE_RAMP, sliced && !packed));
        return SmokeOptions.LOOK.contains(option) ? lit : when.getOrDefault(option, ALL.contains(option));
    }

    static boolean isExr(Path target) {
        return Formats.extension(target).equals("exr");
    }
}
