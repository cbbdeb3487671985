package scenelens.geometry.camera;

import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;

/** The flags that place a camera, for every export that has one. */
public final class CameraOptions {
    public static final Option<Vector3dc> EYE = Option.vector(
            "eye", "Eye", "Where the camera is, in the file's own axes. Without it the scene is framed.", null);
    public static final Option<Vector3dc> TARGET =
            Option.vector("target", "Target", "What the camera looks at; the scene's centre by default.", null);
    public static final Option<Vector3dc> UP =
            Option.vector("up", "Up", "The direction that points up; the file's up axis by default.", null);
    public static final Option<Double> FOV = Option.number(
            "fov", "Field of view", "The vertical field of view in degrees.", 0.01, 179, Camera.DEFAULT_FOV);
    public static final Option<Double> ORTHO = Option.number(
            "ortho",
            "Orthographic height",
            "Draws without perspective; the view's height in scene units.",
            1e-30,
            1e30,
            null);
    public static final List<Option<?>> ALL = List.of(EYE, TARGET, UP, FOV, ORTHO);

    private CameraOptions() {}

    /** The camera that the settings give. What they leave open frames {@code bounds}. */
    public static Camera camera(Settings settings, Bounds bounds, UpAxis axis, double aspect) {
        if (settings.has(FOV) && settings.has(ORTHO)) {
            throw new UsageException("give --fov or --ortho, not both");
        }
        Camera initial = Camera.initial(axis);
        Vector3dc up = Objects.requireNonNullElse(settings.find(UP), initial.up());
        Camera framed = new Camera(initial.eye(), initial.target(), up, settings.get(FOV), 0).framing(bounds, aspect);
        Vector3dc target = Objects.requireNonNullElse(settings.find(TARGET), framed.target());
        Vector3dc eye = Objects.requireNonNullElse(
                settings.find(EYE),
                framed.eye().sub(framed.target(), new Vector3d()).add(target));
        if (!(eye.distanceSquared(target) > 0 && up.lengthSquared() > 0)) {
            throw new UsageException("--eye must differ from --target, and --up must have a length");
        }
        return new Camera(eye, target, up, framed.fovDegrees(), Objects.requireNonNullElse(settings.find(ORTHO), 0.0));
    }

    /** The settings that give exactly this camera. */
    public static Settings of(Camera camera) {
        Settings placed = Settings.DEFAULTS
                .with(EYE, camera.eye())
                .with(TARGET, camera.target())
                .with(UP, camera.up());
        return camera.isOrthographic()
                ? placed.with(ORTHO, camera.orthoHeight())
                : placed.with(FOV, camera.fovDegrees());
    }
}
