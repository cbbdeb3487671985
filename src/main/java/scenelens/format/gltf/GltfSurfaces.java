package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;

/** What a glTF material means. */
final class GltfSurfaces {
    /** The extensions whose factors a surface holds. */
    static final Set<String> RESOLVED = Stream.of(
                    "pbrSpecularGlossiness", "unlit", "emissive_strength", "ior", "transmission", "clearcoat")
            .map(name -> GltfMaterial.EXTENSION_PREFIX + name)
            .collect(Collectors.toUnmodifiableSet());

    /** What any dielectric reflects head on. */
    private static final double DIELECTRIC = 0.04;

    private final Map<String, TextureUse> textures;
    private final Map<Channel, Input> inputs = new EnumMap<>(Channel.class);

    private GltfSurfaces(Map<String, TextureUse> textures) {
        this.textures = textures;
    }

    /** {@code textures} are by their keys, such as {@code normalTexture}. */
    static Surface resolve(JsonNode material, Map<String, TextureUse> textures) {
        GltfSurfaces surface = new GltfSurfaces(textures);
        JsonNode glossy = material.path("extensions").path(GltfMaterial.SPECULAR_GLOSSINESS);
        // A fallback without a picture is only there to keep other viewers from failing.
        if (glossy.isObject() && !material.path("pbrMetallicRoughness").has("baseColorTexture")) {
            surface.specularGlossiness(glossy);
        } else {
            surface.metallicRoughness(material.path("pbrMetallicRoughness"));
        }
        surface.further(material);
        Alpha alpha =
                switch (material.path("alphaMode").asText()) {
                    case "MASK" -> Alpha.mask(material.path("alphaCutoff").asDouble(0.5));
                    case "BLEND" -> Alpha.BLEND;
                    default -> Alpha.OPAQUE;
                };
        if (alpha.equals(Alpha.OPAQUE)) {
            surface.inputs.remove(Channel.OPACITY);
        }
        return new Surface(
                surface.inputs,
                alpha,
                material.path("doubleSided").asBoolean(),
                extension(material, "unlit").isMissingNode(),
                VertexColors.MULTIPLY);
    }

    private void metallicRoughness(JsonNode pbr) {
        base(pbr.path("baseColorFactor"), "baseColorTexture");
        TextureUse packed = textures.get("metallicRoughnessTexture");
        inputs.put(Channel.METALLIC, data(pbr.path("metallicFactor").asDouble(1), packed, TextureUse.Components.BLUE));
        inputs.put(
                Channel.ROUGHNESS, data(pbr.path("roughnessFactor").asDouble(1), packed, TextureUse.Components.GREEN));
    }

    private void specularGlossiness(JsonNode glossy) {
        base(glossy.path("diffuseFactor"), "diffuseTexture");
        double glossiness = glossy.path("glossinessFactor").asDouble(1);
        TextureUse map = textures.get("specularGlossinessTexture");
        inputs.put(
                Channel.ROUGHNESS,
                map != null && glossiness == 1
                        ? data(1, map, TextureUse.Components.ONE_MINUS_ALPHA)
                        : Input.of(1 - glossiness));
        LinearRgb specular = JsonProperties.color(glossy.path("specularFactor"), 1);
        Input diffuse = Objects.requireNonNull(inputs.get(Channel.BASE_COLOR));
        // A metal is stated as a bright reflection over a black diffuse colour.
        boolean metal = map == null && specular.max() > 0.5 && diffuse.factor().max() < DIELECTRIC;
        inputs.put(Channel.METALLIC, Input.of(metal ? 1 : 0));
        if (metal) {
            inputs.put(Channel.BASE_COLOR, Input.of(specular));
        } else if (map != null || specular.max() > 2 * DIELECTRIC) {
            inputs.put(Channel.SPECULAR, new Input(specular, map));
        }
    }

    private void base(JsonNode factor, String textureKey) {
        TextureUse texture = textures.get(textureKey);
        inputs.put(Channel.BASE_COLOR, new Input(JsonProperties.color(factor, 1), texture));
        inputs.put(Channel.OPACITY, data(factor.path(3).asDouble(1), texture, TextureUse.Components.ALPHA));
    }

    private void further(JsonNode material) {
        LinearRgb emission = JsonProperties.color(material.path("emissiveFactor"), 0)
                .times(extension(material, "emissive_strength")
                        .path("emissiveStrength")
                        .asDouble(1));
        if (emission.max() > 0) {
            inputs.put(Channel.EMISSION, new Input(emission, textures.get("emissiveTexture")));
        }
        textured(
                Channel.NORMAL,
                material.path("normalTexture").path("scale"),
                "normalTexture",
                TextureUse.Components.RGB);
        textured(
                Channel.OCCLUSION,
                material.path("occlusionTexture").path("strength"),
                "occlusionTexture",
                TextureUse.Components.RED);
        factor(Channel.IOR, extension(material, "ior").path("ior"));
        factor(Channel.TRANSMISSION, extension(material, "transmission").path("transmissionFactor"));
        factor(Channel.CLEARCOAT, extension(material, "clearcoat").path("clearcoatFactor"));
        factor(Channel.CLEARCOAT_ROUGHNESS, extension(material, "clearcoat").path("clearcoatRoughnessFactor"));
    }

    private void textured(Channel channel, JsonNode factor, String key, TextureUse.Components read) {
        if (textures.containsKey(key)) {
            inputs.put(channel, data(factor.asDouble(1), textures.get(key), read));
        }
    }

    private void factor(Channel channel, JsonNode stated) {
        if (stated.isNumber()) {
            inputs.put(channel, Input.of(stated.asDouble()));
        }
    }

    private static Input data(double factor, @Nullable TextureUse texture, TextureUse.Components read) {
        return Input.of(factor).with(texture == null ? null : texture.reading(read, ColorSpace.LINEAR));
    }

    private static JsonNode extension(JsonNode material, String name) {
        JsonNode all = material.path("extensions");
        return all.isMissingNode() ? all : all.path(GltfMaterial.EXTENSION_PREFIX + name);
    }
}
