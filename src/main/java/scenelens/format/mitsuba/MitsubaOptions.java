package scenelens.format.mitsuba;

import java.util.List;
import scenelens.format.hair.HairOptions;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraOptions;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;

/** The settings of a Mitsuba scene, beside those of its camera and its strands. */
public final class MitsubaOptions {
    public static final Option<MitsubaVersion> VERSION = Option.choice(
            "mitsuba",
            "Mitsuba version",
            "The version of Mitsuba that a .xml scene is written for.",
            MitsubaVersion.V3);
    public static final Option<Integer> WIDTH =
            Option.integer("film-width", "Film width", "The width of Mitsuba's picture in pixels.", 1, 32_768, 1280);
    public static final Option<Integer> HEIGHT =
            Option.integer("film-height", "Film height", "The height of Mitsuba's picture in pixels.", 1, 32_768, 960);
    public static final Option<Integer> SAMPLES = Option.integer(
            "film-samples", "Samples per pixel", "How many samples Mitsuba takes in each pixel.", 1, 1 << 20, 64);

    public static final Option<Integer> HAIR_COLORS = Option.integer(
            "hair-colors",
            "Separate colours",
            "The most colours that a groom keeps. Each becomes a shape with a material of its own.",
            1,
            1024,
            32);
    public static final Option<Double> HAIR_ROUGHNESS = Option.number(
            "hair-roughness", "Roughness", "How far a highlight spreads along the strands.", 0.01, 1, 0.3);
    public static final Option<Double> HAIR_RADIAL_ROUGHNESS = Option.number(
            "hair-radial-roughness",
            "Radial roughness",
            "How far light spreads around a strand, in Mitsuba 3. More looks softer.",
            0.01,
            1,
            0.3);
    public static final Option<Double> HAIR_TILT = Option.number(
            "hair-tilt",
            "Tilt of the scales",
            "In degrees, for Mitsuba 3. It shifts the highlights along the strands.",
            -10,
            10,
            2.0);
    public static final Option<Double> HAIR_IOR = Option.number(
            "hair-ior", "Index of refraction", "That of the strands. More makes them shinier.", 1.01, 3, 1.55);

    public static final List<Option<?>> HAIR_MATERIAL =
            List.of(HAIR_COLORS, HAIR_ROUGHNESS, HAIR_RADIAL_ROUGHNESS, HAIR_TILT, HAIR_IOR);

    /** Those that Mitsuba 0.6 has no use for. */
    public static final List<Option<?>> ONLY_IN_THREE = List.of(HairOptions.CURVE, HAIR_RADIAL_ROUGHNESS, HAIR_TILT);

    private MitsubaOptions() {}

    /** The camera that a scene with these settings gets. */
    public static Camera camera(Settings settings, Bounds bounds, UpAxis axis) {
        return CameraOptions.camera(settings, bounds, axis, aspect(settings));
    }

    static double aspect(Settings settings) {
        return (double) settings.get(WIDTH) / settings.get(HEIGHT);
    }
}
