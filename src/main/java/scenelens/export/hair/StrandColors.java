package scenelens.export.hair;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.hair.Scalp;
import scenelens.geometry.hair.Strands;
import scenelens.option.Settings;
import scenelens.scene.CssColor;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.StrandAttribute;
import scenelens.util.Words;
import scenelens.volume.ColorRamp;
import scenelens.volume.ValueRange;
import scenelens.work.Progress;

/** Colours that show something about strands, on one scale for a whole scene. */
public final class StrandColors {
    public static final ColorRamp RAMP = ColorRamp.OCEAN;

    private static final int HUES = 24;
    private static final int ABSENT = 0xFF808080;

    private final Function<Instance, @Nullable IntBinaryOperator> paint;
    private final boolean dependOnPlace;
    private final String remark;
    private final @Nullable Scale scale;

    /** A number for a point, given by its strand and its row. */
    public interface Measure {
        double at(int strand, int row);
    }

    /** What {@link #RAMP} stands for. A groom without a measure is grey. */
    public record Scale(
            String title, String low, String high, ValueRange range, Function<Instance, @Nullable Measure> measures) {}

    /** {@code paint} gives a groom's {@code 0xAARRGGBB} by strand and row, or null where it keeps its own. */
    private StrandColors(
            Function<Instance, @Nullable IntBinaryOperator> paint,
            boolean dependOnPlace,
            String remark,
            @Nullable Scale scale) {
        this.paint = paint;
        this.dependOnPlace = dependOnPlace;
        this.remark = remark;
        this.scale = scale;
    }

    static boolean areTheFiles(Settings settings) {
        HairColoring coloring = settings.get(HairStyle.COLOR_BY);
        return !settings.has(HairStyle.ATTRIBUTE)
                && (coloring == HairColoring.FILE
                        || (coloring == HairColoring.SHADED && !settings.has(HairStyle.COLOR)));
    }

    static StrandColors of(Settings settings, List<Instance> scene, Progress progress) {
        List<Instance> grooms =
                scene.stream().filter(placed -> placed.shape() instanceof Hair).toList();
        String attribute = settings.find(HairStyle.ATTRIBUTE);
        if (attribute != null) {
            return byAttribute(attribute, grooms);
        }
        CssColor color = settings.find(HairStyle.COLOR);
        return switch (settings.get(HairStyle.COLOR_BY)) {
            case SHADED ->
                color == null ? own("") : new StrandColors(groom -> (strand, row) -> color.argb(), false, "", null);
            case FILE ->
                own(
                        grooms.stream().allMatch(groom -> hair(groom).colors() == null)
                                ? "This hair has no colours of its own"
                                : "");
            case STRAND -> new StrandColors(groom -> (strand, row) -> hue(strand), false, "", null);
            case DIRECTION ->
                new StrandColors(
                        groom -> (strand, row) -> direction(groom, strand, row),
                        true,
                        "Towards +X is redder, +Y greener and +Z bluer",
                        null);
            case ROOT_TO_TIP ->
                onRamp(
                        new Scale("Along the strand", "Root", "Tip", ValueRange.UNIT, groom -> {
                            float[] along = Strands.along(hair(groom));
                            return (strand, row) -> along[row];
                        }),
                        false);
            case LENGTH -> measured("Strand length", grooms, groom -> perStrand(Strands.lengths(hair(groom))));
            case ROOT_DISTANCE -> byRootDistance(grooms, new Scalp(scene, progress), progress);
            case RADIUS ->
                grooms.stream().allMatch(groom -> hair(groom).radii() == null)
                        ? own("This hair has no radii of its own")
                        : measured("Radius in the file", grooms, groom -> {
                            DataArray radii = hair(groom).radii();
                            return radii == null ? null : (strand, row) -> radii.get(row, 0);
                        });
        };
    }

    /** How to read the colours, or why there are none; empty if there is nothing to say. */
    public String remark() {
        return remark;
    }

    public @Nullable Scale scale() {
        return scale;
    }

    boolean dependOnPlace() {
        return dependOnPlace;
    }

    Hair painted(Instance groom) {
        Hair hair = hair(groom);
        IntBinaryOperator own = paint.apply(groom);
        if (own == null) {
            return hair;
        }
        float[] colors = new float[3 * hair.points().rows()];
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            for (int row = hair.starts()[strand]; row < hair.starts()[strand + 1]; row++) {
                int argb = own.applyAsInt(strand, row);
                for (int c = 0; c < 3; c++) {
                    colors[3 * row + c] = (argb >> (16 - 8 * c) & 255) / 255f;
                }
            }
        }
        return hair.withColors(DataArray.of("colours", 3, colors));
    }

    private static StrandColors own(String remark) {
        return new StrandColors(groom -> null, false, remark, null);
    }

    private static StrandColors byRootDistance(List<Instance> grooms, Scalp scalp, Progress progress) {
        if (scalp.isEmpty()) {
            return own("There is no surface to measure the roots against");
        }
        Map<Instance, Measure> distances = new HashMap<>();
        grooms.forEach(groom -> distances.put(groom, perStrand(scalp.rootDistances(groom, progress))));
        double most = range(grooms.stream().flatMapToDouble(groom -> values(hair(groom), distances.get(groom))))
                .high();
        return onRamp(
                new Scale("Root to scalp", "0", Words.rough(most), new ValueRange(0, most), distances::get), true);
    }

    /** Whole numbers name things, such as clumps; other numbers lie on the ramp; several make a colour. */
    private static StrandColors byAttribute(String name, List<Instance> grooms) {
        List<DataArray> arrays = grooms.stream()
                .flatMap(groom -> Stream.ofNullable(attribute(groom, name)))
                .map(StrandAttribute::array)
                .distinct()
                .toList();
        if (arrays.isEmpty()) {
            return own("This hair has no attribute " + Words.quoted(name));
        } else if (arrays.stream().anyMatch(array -> array.components() > 1)) {
            ValueRange all = range(arrays.stream().flatMapToDouble(StrandColors::values));
            ValueRange shown = all.low() >= 0 && all.high() <= 1 ? ValueRange.UNIT : all;
            return fromRows(
                    name,
                    "Red, green and blue show " + name + " from " + Words.rough(shown.low()) + " to "
                            + Words.rough(shown.high()),
                    (array, row) -> shown == ValueRange.UNIT && array.components() > 2
                            ? array.color(row).argb()
                            : new Rgb(
                                            level(array, row, 0, shown),
                                            level(array, row, 1, shown),
                                            level(array, row, 2, shown))
                                    .argb());
        } else if (arrays.stream().flatMapToDouble(StrandColors::values).allMatch(value -> value == Math.rint(value))) {
            return fromRows(
                    name,
                    "Each value of " + name + " has one of " + HUES + " colours",
                    (array, row) -> hue((long) array.get(row, 0)));
        }
        return measured(name, grooms, groom -> {
            StrandAttribute own = attribute(groom, name);
            return own == null ? null : (strand, row) -> own.array().get(own.row(strand, row), 0);
        });
    }

    private static StrandColors fromRows(String name, String remark, ToIntBiFunction<DataArray, Integer> color) {
        return new StrandColors(
                groom -> {
                    StrandAttribute own = attribute(groom, name);
                    return (strand, row) -> own == null ? ABSENT : color.applyAsInt(own.array(), own.row(strand, row));
                },
                false,
                remark,
                null);
    }

    /** On the ramp, by a measure that is the same wherever a groom is placed. */
    private static StrandColors measured(
            String title, List<Instance> grooms, Function<Instance, @Nullable Measure> measures) {
        Set<Shape> seen = new HashSet<>();
        ValueRange range = range(grooms.stream()
                .filter(groom -> seen.add(groom.shape()))
                .flatMapToDouble(groom -> values(hair(groom), measures.apply(groom))));
        return onRamp(new Scale(title, Words.rough(range.low()), Words.rough(range.high()), range, measures), false);
    }

    private static StrandColors onRamp(Scale scale, boolean dependOnPlace) {
        return new StrandColors(
                groom -> {
                    Measure measure = scale.measures.apply(groom);
                    return (strand, row) -> measure == null || Double.isNaN(measure.at(strand, row))
                            ? ABSENT
                            : RAMP.argb(scale.range.fraction(measure.at(strand, row)));
                },
                dependOnPlace,
                "",
                scale);
    }

    private static Measure perStrand(double[] values) {
        return (strand, row) -> values[strand];
    }

    private static DoubleStream values(Hair hair, @Nullable Measure measure) {
        return measure == null
                ? DoubleStream.empty()
                : IntStream.range(0, hair.points().rows()).mapToDouble(row -> measure.at(hair.strandAt(row), row));
    }

    private static DoubleStream values(DataArray array) {
        return IntStream.range(0, array.rows() * array.components())
                .mapToDouble(at -> array.get(at / array.components(), at % array.components()));
    }

    private static ValueRange range(DoubleStream values) {
        return ValueRange.ofFinite(values).orElse(ValueRange.UNIT);
    }

    private static double level(DataArray array, int row, int component, ValueRange range) {
        return component < array.components() ? range.fraction(array.get(row, component)) : 0;
    }

    /** Neighbouring numbers lie far apart on the colour wheel. */
    private static int hue(long number) {
        double turn = 2 * Math.PI * Math.floorMod(7 * number, HUES) / HUES;
        return new Rgb(
                        0.6 + 0.38 * Math.cos(turn),
                        0.6 + 0.38 * Math.cos(turn - 2 * Math.PI / 3),
                        0.6 + 0.38 * Math.cos(turn + 2 * Math.PI / 3))
                .argb();
    }

    private static int direction(Instance groom, int strand, int row) {
        Hair hair = hair(groom);
        Vector3d before = hair.points().get(Math.max(hair.starts()[strand], row - 1), new Vector3d());
        Vector3d along = hair.points()
                .get(Math.min(hair.starts()[strand + 1] - 1, row + 1), new Vector3d())
                .sub(before);
        groom.world().transformDirection(along).normalize();
        return along.isFinite() ? new Rgb(0.5 + along.x / 2, 0.5 + along.y / 2, 0.5 + along.z / 2).argb() : ABSENT;
    }

    private static @Nullable StrandAttribute attribute(Instance groom, String name) {
        return hair(groom).attributes().stream()
                .filter(attribute -> attribute.array().name().equals(name))
                .findFirst()
                .orElse(null);
    }

    private static Hair hair(Instance groom) {
        return (Hair) groom.shape();
    }
}
