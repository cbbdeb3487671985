package scenelens.format.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialOcclusionTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import scenelens.format.Images;
import scenelens.format.PathSearch;
import scenelens.format.WriteContext;
import scenelens.scene.Material;
import scenelens.scene.Material.ColorSlot;
import scenelens.scene.Material.NumberSlot;
import scenelens.scene.Rgb;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.scene.TextureMap.Slot;
import scenelens.util.Words;

/** Writes materials as metallic-roughness ones, with their images inside the buffer. */
final class MaterialWriter {
    private final GlTF gltf;
    private final BufferBuilder buffer;
    private final WriteContext context;
    /** In a glTF, what is not stated has glTF's defaults. In other formats it means dull, not metal, and two-sided. */
    private final boolean fromGltf;

    private final Map<List<Object>, Integer> materials = new HashMap<>();
    private final Map<List<Object>, Integer> textures = new HashMap<>();
    private final Map<TextureImage, Optional<Integer>> images = new HashMap<>();

    MaterialWriter(GlTF gltf, BufferBuilder buffer, boolean fromGltf, WriteContext context) {
        this.gltf = gltf;
        this.buffer = buffer;
        this.fromGltf = fromGltf;
        this.context = context;
    }

    /** The material's index, for a primitive whose UV sets are {@code uvSets} in the order in which they are written. */
    int index(Material material, List<Integer> uvSets) {
        return materials.computeIfAbsent(List.of(material, material.maps().isEmpty() ? List.of() : uvSets), unused -> {
            gltf.addMaterials(convert(material, uvSets));
            return gltf.getMaterials().size() - 1;
        });
    }

    private de.javagl.jgltf.impl.v2.Material convert(Material material, List<Integer> uvSets) {
        List<TextureMap> left = new ArrayList<>(material.maps());
        MaterialPbrMetallicRoughness pbr = new MaterialPbrMetallicRoughness();
        if (!fromGltf || material.colors().containsKey(ColorSlot.DIFFUSE)) {
            Rgb base = material.drawnDiffuse();
            pbr.setBaseColorFactor(
                    new float[] {unit(base.red()), unit(base.green()), unit(base.blue()), unit(material.drawnOpacity())
                    });
        }
        pbr.setMetallicFactor(number(material, NumberSlot.METALLIC, 0));
        // Walter et al., 2007: a Phong exponent n looks like a microfacet width of sqrt(2 / (n + 2)), which is
        // roughness squared.
        pbr.setRoughnessFactor(number(
                material,
                NumberSlot.ROUGHNESS,
                Math.pow(2 / (Math.max(0, material.numbers().getOrDefault(NumberSlot.SHININESS, 0.0)) + 2), 0.25)));
        pbr.setBaseColorTexture(use(material.map(Slot.DIFFUSE), new TextureInfo(), uvSets, left));
        TextureMap roughness = material.map(Slot.ROUGHNESS);
        if (roughness != null
                && roughness.option("-imfchan").equals("g")
                && left.removeIf(
                        map -> map.slot() == Slot.METALLIC && map.image().equals(roughness.image()))) {
            pbr.setMetallicRoughnessTexture(use(roughness, new TextureInfo(), uvSets, left));
        }
        var written = new de.javagl.jgltf.impl.v2.Material();
        written.setName(material.name().isEmpty() ? null : material.name());
        written.setPbrMetallicRoughness(pbr);
        written.setNormalTexture(use(material.map(Slot.NORMAL), new MaterialNormalTextureInfo(), uvSets, left));
        written.setOcclusionTexture(use(material.map(Slot.AMBIENT), new MaterialOcclusionTextureInfo(), uvSets, left));
        written.setEmissiveTexture(use(material.map(Slot.EMISSIVE), new TextureInfo(), uvSets, left));
        Rgb emission = material.colors()
                .getOrDefault(ColorSlot.EMISSION, Rgb.grey(fromGltf || written.getEmissiveTexture() == null ? 0 : 1));
        if (!emission.equals(Rgb.grey(0))) {
            written.setEmissiveFactor(
                    new float[] {unit(emission.red()), unit(emission.green()), unit(emission.blue())});
        }
        states(material, written);
        left.forEach(map -> context.lose("The texture "
                + Words.quoted(map.image().name()) + ", which is missing, has no UVs or has no slot in glTF."));
        if (!Set.of(ColorSlot.DIFFUSE, ColorSlot.EMISSION)
                .containsAll(material.colors().keySet())) {
            context.lose("Ambient, specular and transmitted colours; shininess becomes roughness.");
        }
        return written;
    }

    private void states(Material material, de.javagl.jgltf.impl.v2.Material written) {
        Map<String, String> states = new HashMap<>();
        material.properties().forEach(property -> states.put(property.name(), property.value()));
        String mode = states.getOrDefault(
                "alphaMode", material.drawnOpacity() < 1 ? "BLEND" : hasHoles(material) ? "MASK" : "OPAQUE");
        written.setAlphaMode(mode.equals("BLEND") || mode.equals("MASK") ? mode : null);
        String cutoff = states.getOrDefault("alphaCutoff", "");
        if (mode.equals("MASK") && cutoff.matches("\\d(\\.\\d+)?")) {
            written.setAlphaCutoff(Float.valueOf(cutoff));
        }
        if (!fromGltf || Boolean.parseBoolean(states.get("doubleSided"))) {
            written.setDoubleSided(true);
        }
    }

    /** Other formats cut leaves out by a texture's alpha unasked. */
    private boolean hasHoles(Material material) {
        TextureMap map = material.map(Slot.DIFFUSE);
        return !fromGltf
                && map != null
                && images.getOrDefault(map.image(), Optional.empty()).isPresent()
                && Arrays.stream(
                                Uncheck.get(() -> Images.read(map.image(), 256)).argb())
                        .anyMatch(argb -> argb >= 0);
    }

    private @Nullable Float number(Material material, NumberSlot slot, double fallback) {
        Double stated = material.numbers().get(slot);
        return stated == null && fromGltf ? null : unit(stated == null ? fallback : stated);
    }

    private static float unit(double value) {
        return value > 0 ? (float) Math.min(1, value) : 0;
    }

    /** Points {@code use} at the map's texture and takes the map out of {@code left}, if it can be written. */
    private <T extends TextureInfo> @Nullable T use(
            @Nullable TextureMap map, T use, List<Integer> uvSets, List<TextureMap> left) {
        Optional<Integer> image = map == null || !uvSets.contains(map.uvSet())
                ? Optional.empty()
                : images.computeIfAbsent(map.image(), this::image);
        if (map == null || image.isEmpty()) {
            return null;
        }
        left.remove(map);
        use.setIndex(textures.computeIfAbsent(
                List.of(image.get(), map.clamped()), unused -> texture(image.get(), map.clamped())));
        use.setTexCoord(uvSets.indexOf(map.uvSet()) == 0 ? null : uvSets.indexOf(map.uvSet()));
        double[] uv = map.uvTransform();
        if (!Arrays.equals(uv, new double[] {1, 1, 0, 0})) {
            use.addExtensions(
                    MaterialReader.TEXTURE_TRANSFORM,
                    new TreeMap<>(Map.of("scale", List.of(uv[0], uv[1]), "offset", List.of(uv[2], 1 - uv[1] - uv[3]))));
            gltf.setExtensionsUsed(List.of(MaterialReader.TEXTURE_TRANSFORM));
        }
        return use;
    }

    private int texture(int image, boolean clamped) {
        Texture texture = new Texture();
        texture.setSource(image);
        if (clamped) {
            Sampler sampler = new Sampler();
            sampler.setWrapS(GltfConstants.GL_CLAMP_TO_EDGE);
            sampler.setWrapT(GltfConstants.GL_CLAMP_TO_EDGE);
            gltf.setSamplers(List.of(sampler));
            texture.setSampler(0);
        }
        gltf.addTextures(texture);
        return gltf.getTextures().size() - 1;
    }

    /** A PNG or JPEG goes in as it is, and any other image as a PNG. Empty if it cannot be read. */
    private Optional<Integer> image(TextureImage source) {
        byte[] bytes;
        String extension;
        try {
            TextureImage.Pixels pixels = Images.read(source, Integer.MAX_VALUE);
            TextureImage stored = source instanceof TextureImage.External external
                    ? new TextureImage.Encoded("", Files.readAllBytes(Objects.requireNonNull(external.path())))
                    : source;
            extension = stored instanceof TextureImage.Encoded encoded ? Images.extension(encoded) : "";
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            if (stored instanceof TextureImage.Encoded encoded
                    && List.of("png", "jpg").contains(extension)) {
                png.writeBytes(encoded.bytes());
            } else {
                Images.writePng(pixels, png);
            }
            bytes = png.toByteArray();
        } catch (IOException e) {
            return Optional.empty();
        }
        Image image = new Image();
        image.setName(source.name().isEmpty() ? null : PathSearch.bareName(source.name()));
        image.setMimeType(extension.equals("jpg") ? "image/jpeg" : "image/png");
        image.setBufferView(Uncheck.get(() -> buffer.view(bytes, null)));
        gltf.addImages(image);
        return Optional.of(gltf.getImages().size() - 1);
    }
}
