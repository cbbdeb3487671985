package scenelens.render;

import java.util.EnumSet;
import java.util.Set;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;

/** The lights that go with the camera, as JavaFX applies them: to sRGB numbers, and to a back face by its front's normal. */
public final class PhongShader extends Shader {
    public static final double AMBIENT = 0.3;
    public static final double HEADLIGHT = 0.4;
    public static final Light KEY = new Light(0.42, -0.45, -0.7, -0.55);
    public static final Light BACK = new Light(0.6, 0.15, 0.2, 0.97);

    /** The lights stand near the eye, where full highlights, and broad ones above all, would hide the surface. */
    private static final double SPECULAR_SHARE = 0.3;

    /** A distant light, and the direction to it in the view. */
    public record Light(double brightness, double right, double down, double away) {
        private Vector3d direction(Camera camera) {
            return camera.right()
                    .mul(right)
                    .fma(-down, camera.upward())
                    .fma(away, camera.forward())
                    .normalize();
        }
    }

    /** The share of a highlight's colour that is shown, by its Phong exponent. */
    public static double highlightShare(double power) {
        return power > 1 ? Math.min(SPECULAR_SHARE, power / 100) : 0;
    }

    @Override
    public Set<Channel> channels() {
        return EnumSet.of(Channel.BASE_COLOR, Channel.OPACITY, Channel.EMISSION);
    }

    @Override
    ColorSpace space() {
        return ColorSpace.SRGB;
    }

    @Override
    Worker newWorker(Camera camera) {
        return new Worker() {
            private final Vector3d toEye = new Vector3d();
            private final Vector3d[] lights = {toEye, KEY.direction(camera), BACK.direction(camera)};
            private final double[] brightness = {HEADLIGHT, KEY.brightness, BACK.brightness};
            private final Vector3d normal = new Vector3d();
            private final Vector3d glow = new Vector3d();
            private final Vector3d highlight = new Vector3d();
            private @Nullable Surface known;
            private double power;

            @Override
            public void shade(SurfacePoint point, Vector3d color, Vector3d passed) {
                Surface surface = point.maps().surface;
                Srgb.fromLinear(point.baseColor(color));
                if (!surface.lit()) {
                    return;
                }
                if (known != surface) {
                    known = surface;
                    power = surface.shininess();
                    Srgb.fromLinear(highlight.set(surface.highlight().toArray()))
                            .mul(highlightShare(power));
                }
                double facing = point.normal(normal).dot(point.toEye(toEye));
                double diffuse = AMBIENT;
                double specular = 0;
                for (int i = 0; i < lights.length; i++) {
                    double cosine = normal.dot(lights[i]);
                    double mirrored = 2 * facing * cosine - toEye.dot(lights[i]);
                    diffuse += brightness[i] * Math.max(0, cosine);
                    specular += power > 1 && mirrored > 0 ? brightness[i] * Math.pow(mirrored, power) : 0;
                }
                color.mul(diffuse).fma(specular, highlight).add(Srgb.fromLinear(point.color(Channel.EMISSION, glow)));
            }
        };
    }
}
