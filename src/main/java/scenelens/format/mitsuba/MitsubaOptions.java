package scenelens.format.mitsuba;

import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraOptions;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;

/** The settings of a Mitsuba scene, beside those of its camera and its hair. */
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

    private MitsubaOptions() {}

    /** The camera that a scene with these settings gets. */
    public static Camera camera(Settings settings, Bounds bounds, UpAxis axis) {
        return CameraOptions.camera(settings, bounds, axis, aspect(settings));
    }

    static double aspect(Settings settings) {
        return (double) settings.get(WIDTH) / settings.get(HEIGHT);
    }
}
