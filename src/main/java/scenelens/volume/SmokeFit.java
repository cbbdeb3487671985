package scenelens.volume;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import scenelens.option.Settings;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * What a look that suits the data depends on, whatever its units: of one frame, or of several together.
 *
 * @param ranges of the slots that hold anything; the density's is that of {@link SmokeDomain#smoke}
 * @param mean of the smoke, in the frame that has the most of it
 * @param size the side of a cube as large as that frame's smoke or fire
 */
public record SmokeFit(Map<Slot, ValueRange> ranges, double mean, double size, boolean colored) {
    public static final SmokeFit NOTHING = new SmokeFit(Map.of(), 0, 0, false);

    /** The optical depth across a cloud of its mean density at which it has body but keeps its wisps. */
    private static final double USUAL_DEPTH = 6;

    /** Thinner, so that a fire inside shows. */
    private static final double DEPTH_AROUND_FIRE = 3.5;

    private static final double FIRE_DEPTH = 9;

    /** A few extreme voxels should not dim all the others. */
    private static final double USUAL_SHARE = 0.995;

    public static SmokeFit of(SmokeDomain domain, Progress progress) {
        Map<Slot, ValueRange> ranges = new EnumMap<>(Slot.class);
        double mean = 0;
        double size = 0;
        for (Slot slot : List.of(Slot.DENSITY, Slot.FLAME, Slot.TEMPERATURE)) {
            GridField field = slot == Slot.DENSITY ? domain.smoke() : domain.get(slot);
            if (field == null || field.isEmpty()) {
                continue;
            }
            Histogram histogram = Histograms.of(field, new Unreported(progress));
            double high = histogram.quantile(USUAL_SHARE);
            if (high > 0) {
                // Air that is no different from the background must be clear, be that 0 or 293 kelvin.
                ranges.put(
                        slot,
                        new ValueRange(
                                field.components() == 1 && field.background() > 0 && field.background() < high
                                        ? field.background()
                                        : 0,
                                high));
                mean = slot == Slot.DENSITY ? Math.max(0, histogram.mean()) : mean;
                size = Math.max(size, Math.cbrt(histogram.filled() * field.voxelVolume()));
            }
        }
        return new SmokeFit(ranges, mean, size, domain.get(Slot.COLOR) != null);
    }

    /** For both frames. */
    public SmokeFit and(SmokeFit other) {
        Map<Slot, ValueRange> both = new EnumMap<>(Slot.class);
        both.putAll(ranges);
        other.ranges.forEach((slot, range) -> both.merge(slot, range, ValueRange::union));
        double more = other.mean * other.size - mean * size;
        SmokeFit fuller = more > 0 || (more == 0 && other.size > size) ? other : this;
        return new SmokeFit(both, fuller.mean, fuller.size, colored || other.colored);
    }

    /** With round numbers, which read well in a field and in a command. */
    public SmokeLook look() {
        double across = size > 0 ? size : 1;
        ValueRange density = range(Slot.DENSITY);
        double filling = ranges.containsKey(Slot.DENSITY) ? Math.max(0.02, density.fraction(mean)) : 1;
        return new SmokeLook(
                density,
                range(Slot.FLAME),
                range(Slot.TEMPERATURE),
                rounded((hasFire() ? DEPTH_AROUND_FIRE : USUAL_DEPTH) / filling / across),
                rounded(FIRE_DEPTH / across),
                hasFire() && !colored ? 0.3 : 0.5,
                Settings.DEFAULTS.get(SmokeOptions.SHADOW),
                Settings.DEFAULTS.get(SmokeOptions.GLOW),
                Settings.DEFAULTS.get(SmokeOptions.RAMP),
                Settings.DEFAULTS.get(SmokeOptions.LIGHT));
    }

    /** The options that give this look to any frame. */
    public Settings asSettings() {
        SmokeLook look = look();
        return Settings.DEFAULTS
                .with(SmokeOptions.DENSITY_RANGE, ranges.containsKey(Slot.DENSITY) ? look.density() : null)
                .with(SmokeOptions.FLAME_RANGE, ranges.containsKey(Slot.FLAME) ? look.flame() : null)
                .with(SmokeOptions.TEMPERATURE_RANGE, ranges.containsKey(Slot.TEMPERATURE) ? look.temperature() : null)
                .with(SmokeOptions.THICKNESS, look.thickness())
                .with(SmokeOptions.FIRE_THICKNESS, hasFire() ? look.fireThickness() : null)
                .with(SmokeOptions.BRIGHTNESS, look.shade());
    }

    private boolean hasFire() {
        return ranges.containsKey(Slot.FLAME) || ranges.containsKey(Slot.TEMPERATURE);
    }

    private ValueRange range(Slot slot) {
        return ranges.getOrDefault(slot, ValueRange.UNIT).rounded();
    }

    private static double rounded(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(new MathContext(3)).doubleValue()
                : 1;
    }
}
