package scenelens.format.mitsuba;

import java.util.stream.IntStream;
import scenelens.format.io.WriteContext;
import scenelens.option.Settings;
import scenelens.scene.LinearRgb;

/** The material of hair: Mitsuba 3's fibre model, or rough plastic in 0.6, which has none. */
final class HairBsdf {
    /** From "A practical and controllable hair and fur model", Chiang et al. 2016, equation 9: by the power of the radial roughness. */
    private static final double[] ABSORPTION_FIT = {5.969, -0.215, 2.532, -10.73, 5.574, 0.245};

    private static final double PLASTIC_ALPHA_PER_ROUGHNESS = 2 / 3.0;

    private HairBsdf() {}

    static void define(SceneElement scene, String id, LinearRgb color, WriteContext context) {
        Settings settings = context.settings();
        double roughness = settings.get(MitsubaOptions.HAIR_ROUGHNESS);
        if (scene.version() == MitsubaVersion.V0_6) {
            Bsdfs.rough(scene.plugin("bsdf", "roughplastic").id(id), PLASTIC_ALPHA_PER_ROUGHNESS * roughness)
                    .number("int_ior", settings.get(MitsubaOptions.HAIR_IOR))
                    .rgb("diffuse_reflectance", color);
            MitsubaOptions.ONLY_IN_THREE.stream()
                    .filter(settings::has)
                    .forEach(option -> context.lose("Mitsuba 0.6 has no place for --" + option.name() + "."));
            return;
        }
        double radial = settings.get(MitsubaOptions.HAIR_RADIAL_ROUGHNESS);
        LinearRgb sigma = new LinearRgb(
                absorption(color.red(), radial), absorption(color.green(), radial), absorption(color.blue(), radial));
        // Up to 3.6 a colour above 1 is refused, so what exceeds that goes into the scale.
        double scale = Math.max(1, sigma.max());
        scene.plugin("bsdf", "hair")
                .id(id)
                .rgb("sigma_a", sigma.times(1 / scale).clamped(1))
                .number("scale", scale)
                .number("longitudinal_roughness", roughness)
                .number("azimuthal_roughness", radial)
                .number("scale_tilt", settings.get(MitsubaOptions.HAIR_TILT))
                .number("int_ior", settings.get(MitsubaOptions.HAIR_IOR));
    }

    /** What makes a mass of strands appear in that colour. */
    private static double absorption(double color, double radialRoughness) {
        double divisor = IntStream.range(0, ABSORPTION_FIT.length)
                .mapToDouble(power -> ABSORPTION_FIT[power] * Math.pow(radialRoughness, power))
                .sum();
        return Math.pow(Math.log(Math.max(color, 1e-4)) / divisor, 2);
    }
}
