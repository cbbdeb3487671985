package scenelens.ui.viewport.display;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Vector3d;
import scenelens.image.Compositor;
import scenelens.image.NormalMaps;
import scenelens.image.Texels;
import scenelens.render.ChannelShader;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;

/** Unlit surfaces whose colour is one channel of another, by which JavaFX shows that channel. Safe on any thread. */
final class ChannelSurfaces {
    /** These serve only while the view moves. */
    private static final int SIDE = 1024;

    private static final Surface VERTEX_COLORS = new Surface(
            Map.of(Channel.BASE_COLOR, Input.of(LinearRgb.of(Painters.UNSET))),
            Alpha.OPAQUE,
            true,
            false,
            VertexColors.REPLACE);

    private final Map<Key, Input> painted = new ConcurrentHashMap<>();

    private record Key(Channel channel, Input input) {}

    /** The material itself under a shading that shows no other channel than its colour. */
    Material of(Material material, Shading shading) {
        ChannelShader.Shown shown = shading.channel();
        Surface surface = material.surface();
        if (shading == Shading.VERTEX_COLOR) {
            return Material.of("", VERTEX_COLORS);
        } else if (shown == null || shown == ChannelShader.Shown.BASE_COLOR) {
            return material;
        }
        Channel channel = shown.channel();
        Input color = channel.isColor()
                ? surface.input(channel)
                : painted.computeIfAbsent(new Key(channel, input(surface, channel)), ChannelSurfaces::paint);
        return Material.of(
                "", new Surface(Map.of(Channel.BASE_COLOR, color), Alpha.OPAQUE, true, false, VertexColors.IGNORE));
    }

    private static Input input(Surface surface, Channel channel) {
        return switch (channel) {
            case NORMAL -> NormalMaps.of(surface);
            case ROUGHNESS -> surface.input(channel).with(LinearRgb.grey(surface.roughness()));
            case OPACITY -> surface.alpha().equals(Alpha.OPAQUE) ? Input.of(1) : surface.input(channel);
            default -> surface.input(channel);
        };
    }

    private static Input paint(Key key) {
        TextureUse use = key.input.texture();
        Input plain = Input.of(LinearRgb.of(
                key.channel == Channel.NORMAL ? Painters.directionColor(new Vector3d(0, 0, 1)) : grey(key, 1)));
        try {
            if (use == null) {
                return plain;
            }
            Texels texels = Texels.of(use, SIDE);
            return Input.of(1)
                    .with(Compositor.combine(
                                    "",
                                    List.of(texels),
                                    stored -> key.channel == Channel.NORMAL
                                            ? direction(texels.color(stored[0]), key.input.value())
                                            : grey(key, texels.value(stored[0])))
                            .reading(TextureUse.Components.RGB, ColorSpace.SRGB));
        } catch (IOException e) {
            return plain;
        }
    }

    private static int direction(LinearRgb texel, double scale) {
        return Painters.directionColor(
                NormalMaps.decode(texel.red(), texel.green(), texel.blue(), scale, new Vector3d()));
    }

    private static int grey(Key key, double texel) {
        double factor = key.input.value();
        return Rgb.grey(key.channel == Channel.OCCLUSION ? 1 + factor * (texel - 1) : factor * texel)
                .argb();
    }
}
