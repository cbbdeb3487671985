package scenelens.format.fbx.look;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;

/** What a Material's properties mean. Colours are linear, and a texture takes its colour's place under the factor. */
final class Surfaces {
    private static final Set<Channel> STRENGTHS =
            Set.of(Channel.NORMAL, Channel.BUMP, Channel.OCCLUSION, Channel.DISPLACEMENT);

    private final Properties stated;
    private final Map<String, Textures.Connected> textures;
    private final Map<Channel, Input> inputs = new EnumMap<>(Channel.class);

    /** By property, how its texture is read where the surface uses it. */
    private final Map<String, TextureUse> uses = new HashMap<>();

    /** {@code textures} are by the property that they are connected to. */
    Surfaces(Properties stated, Map<String, Textures.Connected> textures, FbxDocument document) {
        this.stated = stated;
        this.textures = textures;
        Shader.of(stated).ifPresentOrElse(this::vendors, () -> {
            common();
            if (document.isFromBlender() && !document.exporter().contains(" - 2.7")) {
                principled();
            } else {
                phong();
            }
        });
    }

    Map<String, TextureUse> uses() {
        return uses;
    }

    /** Vertex colours beside a texture are mostly masks for an engine's shader, so they tint only plain surfaces. */
    Surface surface() {
        Input opacity = inputs.getOrDefault(Channel.OPACITY, Input.of(1));
        Input color = inputs.getOrDefault(Channel.BASE_COLOR, Input.of(1));
        return new Surface(
                inputs,
                opacity.texture() == null && opacity.value() >= 1 ? Alpha.OPAQUE : Alpha.IMPLICIT,
                true,
                true,
                color.texture() == null ? VertexColors.MULTIPLY : VertexColors.IGNORE);
    }

    private void common() {
        color(Channel.BASE_COLOR, "Diffuse");
        color(Channel.EMISSION, "Emissive");
        // Maya states transparency in the colour, 3ds Max in the factor, and most exporters add the result.
        Vector3d through = stated.vector("TransparentColor", 0).mul(stated.number("TransparencyFactor", 0));
        double opacity =
                stated.states("Opacity") ? stated.number("Opacity", 1) : 1 - (through.x + through.y + through.z) / 3;
        put(Channel.OPACITY, Input.of(opacity), 1, "TransparentColor", "TransparencyFactor");
        strength(Channel.NORMAL, 1, "NormalMap");
        strength(Channel.BUMP, stated.number("BumpFactor", 1), "Bump");
        strength(Channel.DISPLACEMENT, stated.number("DisplacementFactor", 1), "DisplacementColor");
    }

    private void phong() {
        color(Channel.AMBIENT, "Ambient");
        color(Channel.SPECULAR, "Specular");
        if (inputs.containsKey(Channel.SPECULAR)) {
            inputs.put(Channel.SHININESS, Input.of(shininess()));
        }
    }

    /** Blender from 2.80 packs its Principled BSDF into Phong's properties. */
    private void principled() {
        put(
                Channel.ROUGHNESS,
                Input.of(1 - Math.sqrt(Math.min(100, shininess())) / 10),
                1,
                "ShininessExponent",
                "Shininess");
        put(Channel.METALLIC, Input.of(stated.number("ReflectionFactor", 0)), 1, "ReflectionFactor");
    }

    private double shininess() {
        return Math.max(0, stated.number(stated.states("Shininess") ? "Shininess" : "ShininessExponent", 20));
    }

    /** Old exporters state only the product, under the bare name. */
    private void color(Channel channel, String name) {
        boolean product = !stated.states(name + "Color") && stated.states(name);
        String own = product ? name : name + "Color";
        if (!stated.values(own).isEmpty() || textures.containsKey(name + "Color")) {
            double factor = product ? 1 : stated.number(name + "Factor", 1);
            put(channel, Input.of(rgb(own).times(factor)), factor, name + "Color", name);
        }
    }

    private void vendors(Shader shader) {
        shader.channels().forEach((channel, names) -> {
            String value = shader.prefix() + names.value();
            boolean on = shader.switchName().isEmpty()
                    || stated.number(shader.prefix() + shader.switchName().formatted(names.map()), 1) != 0;
            String map = on ? shader.prefix() + shader.mapName().formatted(names.map()) : "";
            double weight = stated.number(shader.prefix() + names.weight(), 1);
            Textures.Connected texture = textures.get(map);
            if (channel == Channel.BUMP && texture != null && texture.throughNormalNode()) {
                strength(Channel.NORMAL, 1, map);
            } else if (STRENGTHS.contains(channel)) {
                strength(channel, stated.number(value, 1), map);
            } else if (channel == Channel.ROUGHNESS && shader.glossy().test(stated)) {
                put(channel, Input.of(1 - stated.number(value, 0)), 1);
                use(channel, 1, map, TextureUse.Components.ONE_MINUS_GREY);
            } else if (!stated.values(value).isEmpty() || texture != null) {
                LinearRgb rgb = rgb(value).times(weight);
                put(
                        channel,
                        channel.isColor() ? Input.of(rgb) : Input.of((rgb.red() + rgb.green() + rgb.blue()) / 3),
                        weight,
                        map);
            }
        });
        // Exporters of these shaders connect some textures to the plain properties alone.
        if (!inputs.containsKey(Channel.NORMAL)) {
            strength(Channel.NORMAL, 1, "NormalMap");
        }
    }

    private void strength(Channel channel, double factor, String property) {
        if (textures.containsKey(property)) {
            put(channel, Input.of(factor), factor, property);
        }
    }

    /** The plain input, unless one of the properties has a texture. */
    private void put(Channel channel, Input plain, double factor, String... properties) {
        if (!plain.equals(channel.fallback())
                || channel == Channel.BASE_COLOR
                || channel == Channel.ROUGHNESS
                || channel == Channel.SPECULAR) {
            inputs.put(channel, plain);
        }
        TextureUse.Components read = channel.isColor() || channel == Channel.NORMAL
                ? TextureUse.Components.RGB
                : channel == Channel.OPACITY ? TextureUse.Components.ALPHA_OR_GREY : TextureUse.Components.GREY;
        Arrays.stream(properties)
                .filter(textures::containsKey)
                .findFirst()
                .ifPresent(property -> use(channel, factor, property, read));
    }

    private void use(Channel channel, double factor, String property, TextureUse.Components read) {
        Textures.Connected texture = textures.get(property);
        if (texture != null) {
            TextureUse use = texture.use().reading(read, channel.isColor() ? ColorSpace.SRGB : ColorSpace.LINEAR);
            uses.put(property, use);
            inputs.put(channel, Input.of(factor).with(use));
        }
    }

    private LinearRgb rgb(String name) {
        Vector3d value = stated.vector(name, 1);
        return new LinearRgb(value.x, value.y, value.z);
    }
}
