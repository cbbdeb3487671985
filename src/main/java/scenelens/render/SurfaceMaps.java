package scenelens.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scenelens.image.Mipmaps;
import scenelens.image.NormalMaps;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;

/** A surface with the images of some channels at hand. Channels that read one image in one place share a lookup. */
final class SurfaceMaps {
    private static final Channel[] CHANNELS = Channel.values();

    final Surface surface;
    final Lookup[] lookups;

    /** By the channel's ordinal. */
    final LinearRgb[] factors = new LinearRgb[CHANNELS.length];

    /** By the channel's ordinal: its place among the lookups, or -1. */
    final int[] slots = new int[CHANNELS.length];

    final TextureUse.Components[] reads = new TextureUse.Components[CHANNELS.length];

    /** Whether factor and texture can make the alpha less than 1. */
    final boolean fades;

    /** Whether the specular colour is the share reflected head on, as beside a glossiness, and not a Phong highlight's. */
    final boolean statesReflectance;

    /** An image, and where it lies on a mesh. */
    record Lookup(Mipmaps image, TextureUse use) {}

    SurfaceMaps(Surface surface, Set<Channel> wanted, TextureStore store) {
        this.surface = surface;
        List<Lookup> found = new ArrayList<>();
        for (Channel channel : CHANNELS) {
            int index = channel.ordinal();
            Input input = channel == Channel.NORMAL && wanted.contains(channel)
                    ? NormalMaps.of(surface)
                    : surface.input(channel);
            factors[index] = channel == Channel.ROUGHNESS ? LinearRgb.grey(surface.roughness()) : input.factor();
            TextureUse use = wanted.contains(channel) ? input.texture() : null;
            slots[index] = use == null ? -1 : slot(use, found, store);
            reads[index] = use == null ? TextureUse.Components.RGB : use.read();
            if (reads[index] == TextureUse.Components.ALPHA_OR_GREY && slots[index] >= 0) {
                reads[index] = found.get(slots[index]).image.isTranslucent()
                        ? TextureUse.Components.ALPHA
                        : TextureUse.Components.GREY;
            }
        }
        lookups = found.toArray(Lookup[]::new);
        int opacity = slots[Channel.OPACITY.ordinal()];
        fades = surface.alpha().mode() != Alpha.Mode.OPAQUE
                && (surface.opacity() < 1
                        || (opacity >= 0
                                && (reads[Channel.OPACITY.ordinal()] != TextureUse.Components.ALPHA
                                        || lookups[opacity].image.isTranslucent())));
        statesReflectance = surface.states(Channel.SPECULAR)
                && surface.states(Channel.ROUGHNESS)
                && surface.alpha().mode() != Alpha.Mode.IMPLICIT;
    }

    double factor(Channel channel) {
        return factors[channel.ordinal()].red();
    }

    @Nullable
    Lookup lookup(Channel channel) {
        return slots[channel.ordinal()] < 0 ? null : lookups[slots[channel.ordinal()]];
    }

    private static int slot(TextureUse use, List<Lookup> found, TextureStore store) {

        for (int slot = 0; slot < found.size(); slot++) {
            TextureUse known = found.get(slot).use;
            // Two uses have the same alpha if they read one image in one place.
            if (known.alpha().equals(use.alpha()) && (use.read().isAlpha() || known.space() == use.space())) {
                return slot;
            }
        }
        Mipmaps image = use.uvSet() == TextureUse.NO_UVS ? null : store.of(use);
        if (image == null) {
            return -1;
        }
        found.add(new Lookup(image, use));
        return found.size() - 1;
    }
}
