package scenelens.volume;

import scenelens.option.Option;
import scenelens.option.Settings;

/**
 * How a domain's values become a picture.
 *
 * @param density from clear to full smoke
 * @param flame from no fire to full fire
 * @param temperature what the ramp spans
 * @param thickness the extinction of full smoke, for each of the volume's units of length
 * @param fireThickness that of full fire, which covers what is behind it so that it shows on white too
 * @param shade how much light the smoke scatters, from 0 for soot to 1 for steam
 * @param shadow the strength of self-shadowing; 1 is natural
 * @param glow the fire's brightness; 1 is natural
 * @param lightTurn degrees about the up axis
 */
public record SmokeLook(
        ValueRange density,
        ValueRange flame,
        ValueRange temperature,
        double thickness,
        double fireThickness,
        double shade,
        double shadow,
        double glow,
        ColorRamp ramp,
        double lightTurn) {

    /** This look with what the settings give of {@link SmokeOptions#LOOK}. */
    public SmokeLook with(Settings settings) {
        return new SmokeLook(
                given(settings, SmokeOptions.DENSITY_RANGE, density),
                given(settings, SmokeOptions.FLAME_RANGE, flame),
                given(settings, SmokeOptions.TEMPERATURE_RANGE, temperature),
                given(settings, SmokeOptions.THICKNESS, thickness),
                given(settings, SmokeOptions.FIRE_THICKNESS, fireThickness),
                given(settings, SmokeOptions.BRIGHTNESS, shade),
                given(settings, SmokeOptions.SHADOW, shadow),
                given(settings, SmokeOptions.GLOW, glow),
                given(settings, SmokeOptions.RAMP, ramp),
                given(settings, SmokeOptions.LIGHT, lightTurn));
    }

    private static <T> T given(Settings settings, Option<T> option, T otherwise) {
        return settings.has(option) ? settings.get(option) : otherwise;
    }
}
