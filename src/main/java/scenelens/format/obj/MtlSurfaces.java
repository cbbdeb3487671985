package scenelens.format.obj;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scenelens.format.obj.MtlDefinition.Scalar;
import scenelens.format.obj.MtlDefinition.Slot;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;

/** What an MTL material means, and the material that comes nearest to a surface. */
final class MtlSurfaces {
    private static final Map<Channel, MtlDefinition.Color> COLORS = new EnumMap<>(Map.of(
            Channel.AMBIENT, MtlDefinition.Color.AMBIENT,
            Channel.BASE_COLOR, MtlDefinition.Color.DIFFUSE,
            Channel.SPECULAR, MtlDefinition.Color.SPECULAR,
            Channel.EMISSION, MtlDefinition.Color.EMISSION));
    private static final Map<Channel, Scalar> NUMBERS = new EnumMap<>(Map.of(
            Channel.SHININESS, Scalar.SHININESS,
            Channel.IOR, Scalar.IOR,
            Channel.OPACITY, Scalar.DISSOLVE,
            Channel.ROUGHNESS, Scalar.ROUGHNESS,
            Channel.METALLIC, Scalar.METALLIC,
            Channel.SHEEN, Scalar.SHEEN,
            Channel.CLEARCOAT, Scalar.CLEARCOAT_THICKNESS,
            Channel.CLEARCOAT_ROUGHNESS, Scalar.CLEARCOAT_ROUGHNESS,
            Channel.ANISOTROPY, Scalar.ANISOTROPY));
    private static final Map<Slot, Channel> MAPS = new EnumMap<>(Map.ofEntries(
            Map.entry(Slot.AMBIENT, Channel.AMBIENT),
            Map.entry(Slot.DIFFUSE, Channel.BASE_COLOR),
            Map.entry(Slot.SPECULAR, Channel.SPECULAR),
            Map.entry(Slot.SPECULAR_HIGHLIGHT, Channel.SHININESS),
            Map.entry(Slot.BUMP, Channel.BUMP),
            Map.entry(Slot.DISPLACEMENT, Channel.DISPLACEMENT),
            Map.entry(Slot.ALPHA, Channel.OPACITY),
            Map.entry(Slot.NORMAL, Channel.NORMAL),
            Map.entry(Slot.ROUGHNESS, Channel.ROUGHNESS),
            Map.entry(Slot.METALLIC, Channel.METALLIC),
            Map.entry(Slot.SHEEN, Channel.SHEEN),
            Map.entry(Slot.EMISSIVE, Channel.EMISSION)));

    private MtlSurfaces() {}

    /** {@code maps} go with the definition's map statements. */
    static Surface resolve(MtlDefinition stated, List<TextureMap> maps) {
        Map<Channel, Input> inputs = new EnumMap<>(Channel.class);
        COLORS.forEach((channel, color) -> Optional.ofNullable(stated.colors().get(color))
                .ifPresent(rgb ->
                        inputs.put(channel, Input.of(channel == Channel.EMISSION ? radiance(rgb) : rgb.linear()))));
        NUMBERS.forEach(
                (channel, scalar) -> Optional.ofNullable(stated.numbers().get(scalar))
                        .ifPresent(number -> inputs.put(channel, Input.of(number))));
        Double dissolve = stated.dissolve();
        if (dissolve != null) {
            inputs.put(Channel.OPACITY, Input.of(stated.invisibleByTransparency() ? 1 : dissolve));
        }
        // Exporters write 0 or 1 where they have no index of refraction to give.
        inputs.computeIfPresent(Channel.IOR, (channel, ior) -> ior.value() > 1.01 ? ior : null);
        for (int i = 0; i < maps.size(); i++) {
            MapStatement statement = stated.maps().get(i);
            Channel channel = MAPS.get(statement.slot());
            if (channel != null) {
                inputs.put(
                        channel,
                        textured(channel, inputs.get(channel), statement)
                                .with(maps.get(i).use()));
            }
        }
        // Without a map_d, cut-outs are painted into the colour image.
        TextureUse color = inputs.getOrDefault(Channel.BASE_COLOR, Input.of(1)).texture();
        Input opacity = inputs.getOrDefault(Channel.OPACITY, Input.of(1));
        if (color != null && opacity.texture() == null) {
            inputs.put(Channel.OPACITY, opacity.with(color.alpha()));
        }
        illuminate(stated.numbers().getOrDefault(Scalar.ILLUM, 2.0), opacity.value(), inputs);
        return Surface.of(inputs);
    }

    /** The factor under a map: as stated, or else 1. */
    private static Input textured(Channel channel, @Nullable Input plain, MapStatement statement) {
        if (channel == Channel.BUMP || channel == Channel.NORMAL) {
            return Input.of(statement.number("-bm", 0, 1));
        }
        // Exporters leave 0 beside these maps, which no reader takes for a factor.
        boolean zeroIsUnset = channel != Channel.OPACITY && channel != Channel.AMBIENT;
        return plain == null || (zeroIsUnset && plain.factor().equals(LinearRgb.BLACK)) ? Input.of(1) : plain;
    }

    private static void illuminate(double illum, double opacity, Map<Channel, Input> inputs) {
        Input specular = inputs.get(Channel.SPECULAR);
        if (illum < 2) {
            inputs.remove(Channel.SPECULAR);
        } else if (illum == 5 && specular != null) {
            inputs.put(Channel.MIRROR, Input.of(specular.factor()));
        } else if (illum == 6 || illum == 7 || (illum == 4 && opacity < 1)) {
            // Maya writes illum 4 for every material, so that alone does not mean glass.
            inputs.put(Channel.TRANSMISSION, Input.of(1));
        }
    }

    /** MTL's colours are sRGB, but a light's, which exceeds 1, is a radiance. */
    private static LinearRgb radiance(Rgb stated) {
        LinearRgb radiance = new LinearRgb(stated.red(), stated.green(), stated.blue());
        return radiance.max() > 1 ? radiance : stated.linear();
    }

    private static Rgb stated(LinearRgb color) {
        Rgb exact = color.max() > 1 ? new Rgb(color.red(), color.green(), color.blue()) : color.srgb();
        return new Rgb((float) exact.red(), (float) exact.green(), (float) exact.blue());
    }

    /** The statements for a surface that was fitted to MTL, with their maps. */
    static Material restate(Material material) {
        Surface surface = material.surface();
        Map<MtlDefinition.Color, Rgb> colors = new EnumMap<>(MtlDefinition.Color.class);
        Map<Scalar, Double> numbers = new EnumMap<>(Scalar.class);
        surface.inputs().forEach((channel, input) -> {
            if (COLORS.containsKey(channel) && !(channel == Channel.EMISSION && input.equals(channel.fallback()))) {
                colors.put(
                        COLORS.get(channel),
                        stated(
                                channel == Channel.EMISSION
                                        ? input.factor()
                                        : input.factor().clamped(1)));
            } else if (NUMBERS.containsKey(channel)) {
                numbers.put(NUMBERS.get(channel), (double) (float) input.value());
            }
        });
        // Readers without the PBR statements get the nearest Phong highlight.
        if (surface.states(Channel.ROUGHNESS)) {
            colors.put(MtlDefinition.Color.SPECULAR, stated(surface.highlight()));
            numbers.put(Scalar.SHININESS, (double) (float) surface.shininess());
        }
        if (surface.states(Channel.MIRROR)) {
            colors.put(MtlDefinition.Color.SPECULAR, stated(surface.color(Channel.MIRROR)));
        }
        numbers.put(
                Scalar.ILLUM,
                surface.value(Channel.TRANSMISSION) >= 0.5 ? 7.0 : surface.states(Channel.MIRROR) ? 5.0 : 2.0);
        List<MapStatement> statements = new ArrayList<>();
        List<TextureMap> maps = new ArrayList<>();
        MAPS.forEach((slot, channel) -> {
            TextureUse use = surface.texture(channel);
            if (use != null) {
                statements.add(MapStatement.of(slot, use, channel == Channel.BUMP ? surface.value(channel) : 1));
                maps.add(TextureMap.of(slot.words(), use));
            }
        });
        return new Material(
                material.name(), new MtlDefinition(colors, numbers, statements, List.of()), maps, surface, true, null);
    }
}
