package scenelens.volume;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a domain's values become a picture.
 *
 * @param density from clear to full smoke
 * @param flame from no fire to full fire
 * @param temperature what the ramp spans
 * @param thickness the optical depth of full smoke across the whole cloud
 * @param shade how much light the smoke scatters, from 0 for soot to 1 for steam
 * @param shadow the strength of self-shadowing; 1 is natural
 * @param glow the fire's brightness; 1 is natural
 */
public record SmokeLook(
        ValueRange density,
        ValueRange flame,
        ValueRange temperature,
        double thickness,
        double shade,
        double shadow,
        double glow,
        ColorRamp ramp) {
    /** The optical depth across a cloud of its mean density at which it has body but keeps its wisps. */
    private static final double USUAL_DEPTH = 6;
    /** Thinner, so that a fire inside shows. */
    private static final double DEPTH_AROUND_FIRE = 3.5;
    /** A few extreme voxels should not dim all the others. */
    private static final double USUAL_SHARE = 0.995;

    /** A look that suits the data, whatever its units. */
    public static SmokeLook fitting(SmokeDomain domain, Function<GridField, Histogram> histograms) {
        GridField smoke = domain.smoke();
        ValueRange density = usualRange(smoke, histograms);
        double mean =
                smoke == null ? 1 : density.fraction(histograms.apply(smoke).mean());
        return new SmokeLook(
                density,
                usualRange(domain.get(Slot.FLAME), histograms),
                usualRange(domain.get(Slot.TEMPERATURE), histograms),
                (domain.hasFire() ? DEPTH_AROUND_FIRE : USUAL_DEPTH) / Math.max(0.02, mean),
                domain.hasFire() && domain.get(Slot.COLOR) == null ? 0.3 : 0.5,
                1,
                1,
                ColorRamp.FIRE);
    }

    public SmokeLook withRanges(ValueRange newDensity, ValueRange newFlame, ValueRange newTemperature) {
        return new SmokeLook(newDensity, newFlame, newTemperature, thickness, shade, shadow, glow, ramp);
    }

    public SmokeLook withSmoke(double newThickness, double newShade, double newShadow) {
        return new SmokeLook(density, flame, temperature, newThickness, newShade, newShadow, glow, ramp);
    }

    public SmokeLook withFire(double newGlow, ColorRamp newRamp) {
        return new SmokeLook(density, flame, temperature, thickness, shade, shadow, newGlow, newRamp);
    }

    private static ValueRange usualRange(@Nullable GridField field, Function<GridField, Histogram> histograms) {
        if (field == null) {
            return ValueRange.UNIT;
        }
        double high = histograms.apply(field).quantile(USUAL_SHARE);
        // Air that is no different from the background must be clear, be that 0 or 293 kelvin.
        return ValueRange.between(field.background() > 0 && field.background() < high ? field.background() : 0, high);
    }
}
