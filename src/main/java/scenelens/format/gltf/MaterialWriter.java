package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.WriteContext;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.util.Words;

/** Writes materials: one from a glTF as it was stated, and any other as the metallic-roughness one of its surface. */
final class MaterialWriter {
    private final ObjectNode gltf;
    private final TextureWriter textures;
    private final WriteContext context;
    private final Map<Use, Integer> written = new HashMap<>();
    private final Map<String, Integer> variants = new HashMap<>();
    private final Set<String> extensions = new TreeSet<>();

    /** glTF numbers a primitive's UV sets without gaps, so a textured material depends on them. */
    private record Use(Material material, List<Integer> setOfEachMap) {}

    MaterialWriter(ObjectNode gltf, BufferBuilder buffer, WriteContext context) {
        this.gltf = gltf;
        this.textures = new TextureWriter(gltf, buffer, context);
        this.context = context;
    }

    /** The material's index, for a primitive whose UV sets are {@code uvSets} in the order in which they are written. */
    int index(Material material, List<Integer> uvSets) {
        List<Integer> read = material.maps().stream()
                .map(map -> uvSets.indexOf(map.use().uvSet()))
                .toList();
        return written.computeIfAbsent(new Use(material, read), unused -> {
            ObjectNode json = material.stated() instanceof GltfMaterial stated
                    ? restated(material, stated, uvSets)
                    : converted(material, uvSets);
            json.path("extensions").fieldNames().forEachRemaining(extensions::add);
            return BufferBuilder.add(gltf, "materials", json);
        });
    }

    /** The number of a material variant. */
    int variant(String name) {
        extensions.add(Extensions.VARIANTS);
        return variants.computeIfAbsent(
                name,
                unused -> BufferBuilder.add(
                        gltf.withObjectProperty("extensions").withObjectProperty(Extensions.VARIANTS),
                        "variants",
                        gltf.objectNode().put("name", name)));
    }

    /** Adds a glTF's own materials that nothing uses, and declares the extensions. */
    void finish(Asset asset) {
        BitSet used = asset.usedMaterials();
        for (int index = used.nextClearBit(0); index < asset.materials().size(); index = used.nextClearBit(index + 1)) {
            Material material = asset.materials().get(index);
            if (material.stated() instanceof GltfMaterial) {
                index(material, IntStream.range(0, 8).boxed().toList());
            }
        }
        extensions.forEach(name -> gltf.withArrayProperty("extensionsUsed").add(name));
    }

    private ObjectNode restated(Material material, GltfMaterial stated, List<Integer> uvSets) {
        ObjectNode json = stated.json().isObject() ? stated.json().deepCopy() : gltf.objectNode();
        if (json.get("extensions") instanceof ObjectNode all) {
            // Another extension may number things that are not written.
            for (String name : all.propertyStream().map(Map.Entry::getKey).toList()) {
                if (!name.startsWith(GltfMaterial.EXTENSION_PREFIX)) {
                    context.lose("The material extension " + Words.quoted(name) + ".");
                    all.remove(name);
                }
            }
        }
        for (JsonPointer place :
                MaterialReader.texturePlaces(json, JsonPointer.empty()).toList()) {
            int slot = stated.slots().stream()
                    .map(GltfMaterial.Slot::place)
                    .toList()
                    .indexOf(place);
            ObjectNode owner = (ObjectNode) json.at(place.head());
            String key = place.last().getMatchingProperty();
            ObjectNode old = (ObjectNode) owner.remove(key);
            if (slot >= 0) {
                old.remove(List.of("index", "texCoord", "extensions"));
                texture(
                                owner,
                                key,
                                material.maps().get(slot).use(),
                                stated.slots().get(slot).sampler(),
                                uvSets)
                        .setAll(old);
            }
        }
        // Most viewers have dropped specular-glossiness, and show this instead.
        if (json.path("extensions").has(GltfMaterial.SPECULAR_GLOSSINESS) && !json.has("pbrMetallicRoughness")) {
            metallicRoughness(material.surface(), json.putObject("pbrMetallicRoughness"), uvSets);
        }
        return json;
    }

    private ObjectNode converted(Material material, List<Integer> uvSets) {
        Surface surface = material.surface();
        ObjectNode json = gltf.objectNode();
        if (!material.name().isEmpty()) {
            json.put("name", material.name());
        }
        ObjectNode pbr = json.putObject("pbrMetallicRoughness");
        metallicRoughness(surface, pbr, uvSets);
        texture(pbr, "metallicRoughnessTexture", surface.texture(Channel.ROUGHNESS), uvSets);
        ObjectNode normal = texture(json, "normalTexture", surface.texture(Channel.NORMAL), uvSets);
        putUnless(1, normal, "scale", surface.value(Channel.NORMAL));
        ObjectNode occlusion = texture(json, "occlusionTexture", surface.texture(Channel.OCCLUSION), uvSets);
        putUnless(1, occlusion, "strength", unit(surface.value(Channel.OCCLUSION)));
        LinearRgb emission = surface.color(Channel.EMISSION).clamped(Float.MAX_VALUE);
        if (emission.max() > 0) {
            color(json, "emissiveFactor", emission.times(1 / Math.max(1, emission.max())));
            texture(json, "emissiveTexture", surface.texture(Channel.EMISSION), uvSets);
        }
        if (surface.alpha().mode() == Alpha.Mode.MASK) {
            putUnless(
                    0.5,
                    json.put("alphaMode", "MASK"),
                    "alphaCutoff",
                    Math.max(0, surface.alpha().cutoff()));
        } else if (!surface.alpha().equals(Alpha.OPAQUE)) {
            json.put("alphaMode", "BLEND");
        }
        if (surface.twoSided()) {
            json.put("doubleSided", true);
        }
        extend(surface, emission.max(), json);
        return json;
    }

    private void metallicRoughness(Surface surface, ObjectNode pbr, List<Integer> uvSets) {
        color(pbr, "baseColorFactor", surface.color(Channel.BASE_COLOR)).add(unit(surface.value(Channel.OPACITY)));
        texture(pbr, "baseColorTexture", surface.texture(Channel.BASE_COLOR), uvSets);
        pbr.put("metallicFactor", unit(surface.value(Channel.METALLIC)))
                .put("roughnessFactor", unit(surface.roughness()));
    }

    private void extend(Surface surface, double emission, ObjectNode json) {
        if (!surface.lit()) {
            extension(json, "unlit");
            return;
        }
        if (emission > 1) {
            extension(json, "emissive_strength").put("emissiveStrength", (float) emission);
        }
        if (surface.value(Channel.IOR) != Channel.IOR.fallback().value()) {
            extension(json, "ior").put("ior", (float) Math.max(1, surface.value(Channel.IOR)));
        }
        if (surface.value(Channel.IOR) < 1) {
            context.lose("Indices of refraction below 1: they are written as 1.");
        }
        // A file that blends its glass has made it see-through already.
        if (surface.value(Channel.TRANSMISSION) > 0 && surface.alpha().equals(Alpha.OPAQUE)) {
            extension(json, "transmission").put("transmissionFactor", unit(surface.value(Channel.TRANSMISSION)));
        }
        if (surface.value(Channel.CLEARCOAT) > 0) {
            extension(json, "clearcoat")
                    .put("clearcoatFactor", unit(surface.value(Channel.CLEARCOAT)))
                    .put("clearcoatRoughnessFactor", unit(surface.value(Channel.CLEARCOAT_ROUGHNESS)));
        }
        if (surface.value(Channel.SHEEN) > 0) {
            color(extension(json, "sheen"), "sheenColorFactor", surface.color(Channel.SHEEN));
        }
    }

    private static ObjectNode extension(ObjectNode material, String name) {
        return material.withObjectProperty("extensions").putObject(GltfMaterial.EXTENSION_PREFIX + name);
    }

    private ObjectNode texture(ObjectNode owner, String key, @Nullable TextureUse use, List<Integer> uvSets) {
        return use == null ? gltf.objectNode() : texture(owner, key, use, textures.sampler(use.sampler()), uvSets);
    }

    /** Names a texture under a key and returns that object, which belongs to nothing if it cannot be written. */
    private ObjectNode texture(ObjectNode owner, String key, TextureUse use, JsonNode sampler, List<Integer> uvSets) {
        if (!uvSets.contains(use.uvSet())) {
            context.lose("The texture " + Words.quoted(use.image().label()) + ", which a mesh has no UVs for.");
            return gltf.objectNode();
        }
        OptionalInt index = textures.texture(use, sampler);
        if (index.isEmpty()) {
            return gltf.objectNode();
        }
        ObjectNode info = owner.putObject(key).put("index", index.getAsInt());
        if (uvSets.indexOf(use.uvSet()) > 0) {
            info.put("texCoord", uvSets.indexOf(use.uvSet()));
        }
        if (use.isMoved()) {
            transform(
                    TextureUse.withVDown(use.transform()),
                    info.putObject("extensions").putObject(Extensions.TEXTURE_TRANSFORM));
            extensions.add(Extensions.TEXTURE_TRANSFORM);
        }
        return info;
    }

    /** Takes a matrix without shear apart. */
    private static void transform(Matrix3x2dc matrix, ObjectNode into) {
        boolean turned = Math.abs(matrix.m01()) + Math.abs(matrix.m10()) > 1e-9;
        double angle = turned ? Math.atan2(matrix.m01(), matrix.m00()) : 0;
        Matrix3x2d scale = new Matrix3x2d().rotate(-angle).mul(matrix);
        into.putArray("offset").add((float) matrix.m20()).add((float) matrix.m21());
        putUnless(0, into, "rotation", -angle);
        into.putArray("scale").add((float) scale.m00()).add((float) scale.m11());
    }

    private static ArrayNode color(ObjectNode owner, String key, LinearRgb color) {
        return owner.putArray(key)
                .add(unit(color.red()))
                .add(unit(color.green()))
                .add(unit(color.blue()));
    }

    private static void putUnless(double fallback, ObjectNode owner, String key, double value) {
        if (value != fallback) {
            owner.put(key, (float) value);
        }
    }

    private static float unit(double value) {
        return value > 0 ? (float) Math.min(1, value) : 0;
    }
}
