package scenelens.format.mitsuba;

import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.LinearRgb;
import scenelens.scene.UpAxis;
import scenelens.volume.SmokeOptions;
import scenelens.volume.SmokeShadow;

/** What a scene needs beside its shapes: an integrator, a sensor and light. */
final class Stage {
    /** Light bounces between strands many times before it leaves a groom. */
    private static final int MAX_DEPTH = 32;

    private Stage() {}

    static void add(SceneElement scene, Settings settings, Bounds bounds, UpAxis axis, boolean hasMedia) {
        Camera camera = MitsubaOptions.camera(settings, bounds, axis);
        scene.plugin("integrator", hasMedia ? "volpath" : "path").integer("max_depth", MAX_DEPTH);
        addSensor(scene, settings, camera, bounds);
        scene.plugin("emitter", "constant").rgb("radiance", LinearRgb.grey(0.5));
        Vector3d fromAboveLeft = camera.forward()
                .fma(0.6, camera.right())
                .fma(-0.9, camera.upward())
                .normalize();
        scene.plugin("emitter", "directional")
                .vector(
                        "direction",
                        hasMedia
                                ? SmokeShadow.toLight(axis, settings.get(SmokeOptions.LIGHT))
                                        .negate()
                                : fromAboveLeft)
                .rgb("irradiance", LinearRgb.grey(2));
    }

    private static void addSensor(SceneElement scene, Settings settings, Camera camera, Bounds bounds) {
        SceneElement sensor = scene.plugin("sensor", camera.isOrthographic() ? "orthographic" : "perspective");
        double reach =
                camera.distance() + (bounds.isEmpty() ? 0 : camera.eye().distance(bounds.center()) + bounds.diagonal());
        if (camera.isOrthographic()) {
            sensor.lookAt(camera, camera.orthoHeight() * MitsubaOptions.aspect(settings) / 2);
        } else {
            sensor.lookAt(camera, 1).number("fov", camera.fovDegrees()).string("fov_axis", "y");
        }
        // Mitsuba's own planes, 0.01 and 10,000, would clip scenes in metres or in millimetres.
        sensor.number("near_clip", camera.distance() / 1000).number("far_clip", 2 * reach);
        sensor.plugin("sampler", "independent").integer("sample_count", settings.get(MitsubaOptions.SAMPLES));
        SceneElement film = sensor.plugin("film", "hdrfilm")
                .integer("width", settings.get(MitsubaOptions.WIDTH))
                .integer("height", settings.get(MitsubaOptions.HEIGHT));
        if (scene.version() == MitsubaVersion.V0_6) {
            film.flag("banner", false);
        }
    }
}
