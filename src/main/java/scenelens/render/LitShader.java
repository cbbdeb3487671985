package scenelens.render;

import java.util.EnumSet;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.scene.UpAxis;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;

/**
 * Metallic-roughness as glTF defines it, lit by an {@link Environment}. Light that bounces between microfacets is kept
 * (Fdez-Agüera, "A multiple-scattering microfacet model for real-time image-based lighting", 2019). Glass is thin.
 */
public final class LitShader extends Shader {
    private static final double COAT_REFLECTANCE = 0.04;

    private final Environment environment;
    private final Matrix3dc toEnvironment;
    private final double gain;

    /**
     * Sets up the light.
     *
     * @param turnDegrees of the environment about the up axis
     * @param exposure in stops
     */
    public LitShader(Environment environment, UpAxis up, double turnDegrees, double exposure) {
        this.environment = environment;
        toEnvironment = new Matrix3d().rotateY(-Math.toRadians(turnDegrees)).rotateX(up == UpAxis.Z ? -Math.PI / 2 : 0);
        gain = Math.pow(2, exposure);
    }

    @Override
    public Set<Channel> channels() {
        return EnumSet.of(
                Channel.BASE_COLOR,
                Channel.OPACITY,
                Channel.EMISSION,
                Channel.METALLIC,
                Channel.ROUGHNESS,
                Channel.NORMAL,
                Channel.OCCLUSION,
                Channel.SPECULAR);
    }

    @Override
    boolean passesLight(SurfaceMaps maps) {
        return maps.factor(Channel.TRANSMISSION) > 0;
    }

    @Override
    boolean showsBack(Surface surface) {
        return surface.twoSided();
    }

    @Override
    Worker newWorker(Camera camera) {
        return new Lighting();
    }

    private final class Lighting implements Worker {
        private final Vector3d toEye = new Vector3d();
        private final Vector3d normal = new Vector3d();
        private final Vector3d direction = new Vector3d();
        private final Vector3d reflectance = new Vector3d();
        private final Vector3d glow = new Vector3d();
        private final Vector2d terms = new Vector2d();
        private double mirrored;
        private double irradiance;
        private double diffused;

        /** Of the last {@link #light}: the share that is not reflected at the surface. */
        private double entering;

        @Override
        public void shade(SurfacePoint point, Vector3d color, Vector3d passed) {
            SurfaceMaps maps = point.maps();
            point.baseColor(color);
            if (!maps.surface.lit()) {
                return;
            }
            double metallic = Shares.clamped(point.value(Channel.METALLIC));
            double roughness = Shares.clamped(point.value(Channel.ROUGHNESS));
            double occlusion = Shares.clamped(point.occlusion());
            double transmission = Shares.clamped(maps.factor(Channel.TRANSMISSION));
            if (maps.statesReflectance) {
                point.color(Channel.SPECULAR, reflectance);
            } else {
                double ratio = (maps.factor(Channel.IOR) - 1) / (maps.factor(Channel.IOR) + 1);
                reflectance.set(ratio * ratio);
            }
            reflectance.lerp(color, metallic);
            toEnvironment.transform(point.toEye(toEye));
            reflect(point, point.mappedNormal(normal), roughness);
            irradiance = environment.reflected(normal, 1);
            diffused = (1 - metallic) * (1 - transmission);
            for (int c = 0; c < 3; c++) {
                double base = Shares.clamped(color.get(c));
                color.setComponent(c, occlusion * light(Shares.clamped(reflectance.get(c)), base));
                passed.setComponent(c, base * (1 - metallic) * transmission * entering);
            }
            color.add(point.color(Channel.EMISSION, glow));
            double coat = Shares.clamped(maps.factor(Channel.CLEARCOAT));
            if (coat > 0) {
                reflect(point, point.normal(normal), Shares.clamped(maps.factor(Channel.CLEARCOAT_ROUGHNESS)));
                double share = coat * (COAT_REFLECTANCE * terms.x + terms.y);
                color.lerp(glow.set(occlusion * mirrored), share);
                passed.mul(1 - share);
            }
            ToneMapping.apply(color.mul(gain));
        }

        /** Turns a normal to the side that is seen and into the environment's axes, and looks up what it mirrors. */
        private void reflect(SurfacePoint point, Vector3d unit, double roughness) {
            toEnvironment.transform(point.screen.front ? unit : unit.negate());
            double facing = unit.dot(toEye);
            SplitSum.terms(Shares.clamped(Math.abs(facing)), roughness, terms);
            // A rough lobe leans towards the normal (Lagarde and de Rousiers, "Moving Frostbite to PBR", 2014).
            double width = roughness * roughness;
            unit.mul(2 * facing, direction).sub(toEye).lerp(unit, 1 - (1 - width) * (Math.sqrt(1 - width) + width));
            mirrored = environment.reflected(direction, roughness);
        }

        private double light(double headOn, double base) {
            double once = headOn * terms.x + terms.y;
            double missing = 1 - terms.x - terms.y;
            double mean = headOn + (1 - headOn) / 21;
            double further = missing * once * mean / (1 - mean * missing);
            entering = 1 - once - further;
            return once * mirrored + (further + base * diffused * entering) * irradiance;
        }
    }
}
