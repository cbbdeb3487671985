package scenelens.render;

import java.util.EnumSet;
import java.util.Set;
import org.joml.Vector3d;
import scenelens.geometry.camera.Camera;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;

/** Shows one channel, unlit. A number is the grey whose level it is, and a direction has -1 to 1 as 0 to 255. */
public final class ChannelShader extends Shader {
    /** What is shown. */
    public enum Shown {
        BASE_COLOR(Channel.BASE_COLOR),
        /** In tangent space. */
        NORMAL_MAP(Channel.NORMAL),
        /** In the world. */
        MAPPED_NORMAL(Channel.NORMAL),
        ROUGHNESS(Channel.ROUGHNESS),
        METALLIC(Channel.METALLIC),
        OCCLUSION(Channel.OCCLUSION),
        EMISSION(Channel.EMISSION),
        ALPHA(Channel.OPACITY);

        private final Channel channel;

        Shown(Channel channel) {
            this.channel = channel;
        }

        public Channel channel() {
            return channel;
        }
    }

    private final Shown shown;

    public ChannelShader(Shown shown) {
        this.shown = shown;
    }

    @Override
    public Set<Channel> channels() {
        return EnumSet.of(shown.channel, Channel.OPACITY);
    }

    @Override
    Transparency transparency() {
        return shown == Shown.BASE_COLOR
                ? Transparency.BLENDED
                : shown == Shown.ALPHA ? Transparency.NONE : Transparency.HOLES;
    }

    @Override
    Worker newWorker(Camera camera) {
        return (point, color, passed) -> shade(point, color);
    }

    private Vector3d shade(SurfacePoint point, Vector3d color) {
        return switch (shown) {
            case BASE_COLOR -> point.baseColor(color);
            case EMISSION -> point.color(Channel.EMISSION, color);
            case NORMAL_MAP -> direction(point.mapNormal(color) ? color : color.set(0, 0, 1));
            case MAPPED_NORMAL -> direction(point.mappedNormal(color));
            case ROUGHNESS, METALLIC -> Srgb.toLinear(color.set(point.value(shown.channel)));
            case OCCLUSION -> Srgb.toLinear(color.set(point.occlusion()));
            case ALPHA ->
                Srgb.toLinear(color.set(point.maps().surface.alpha().equals(Alpha.OPAQUE) ? 1 : point.alpha()));
        };
    }

    private static Vector3d direction(Vector3d unit) {
        return Srgb.toLinear(unit.add(1, 1, 1).mul(0.5));
    }
}
