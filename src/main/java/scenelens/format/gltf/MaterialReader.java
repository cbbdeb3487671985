package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import scenelens.format.PathSearch;
import scenelens.format.ReadContext;
import scenelens.scene.Finding;
import scenelens.scene.Material;
import scenelens.scene.Material.ColorSlot;
import scenelens.scene.Material.NumberSlot;
import scenelens.scene.Property;
import scenelens.scene.Reference;
import scenelens.scene.Rgb;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.scene.TextureMap.Slot;
import scenelens.scene.rule.FileRules;
import scenelens.util.Words;

/** Reads metallic-roughness materials and their images. */
final class MaterialReader {
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    /** The material's keys that are kept as properties. */
    static final List<String> STATES = List.of("alphaMode", "alphaCutoff", "doubleSided");

    private final Container container;
    private final Buffers buffers;
    private final PathSearch search;
    private final ReadContext context;
    private final Map<Integer, TextureImage> images = new HashMap<>();

    MaterialReader(Container container, Buffers buffers, PathSearch search, ReadContext context) {
        this.container = container;
        this.buffers = buffers;
        this.search = search;
        this.context = context;
    }

    List<Material> all() {
        JsonNode materials = container.json().path("materials");
        return IntStream.range(0, materials.size())
                .mapToObj(index -> material(index, materials.path(index)))
                .toList();
    }

    private Material material(int index, JsonNode json) {
        JsonNode pbr = json.path("pbrMetallicRoughness");
        Map<ColorSlot, Rgb> colors = new EnumMap<>(ColorSlot.class);
        Map<NumberSlot, Double> numbers = new EnumMap<>(NumberSlot.class);
        Map.of(ColorSlot.DIFFUSE, pbr.path("baseColorFactor"), ColorSlot.EMISSION, json.path("emissiveFactor"))
                .forEach((slot, rgb) -> {
                    if (rgb.size() >= 3) {
                        colors.put(
                                slot,
                                new Rgb(
                                        rgb.path(0).asDouble(),
                                        rgb.path(1).asDouble(),
                                        rgb.path(2).asDouble()));
                    }
                });
        // An opaque material's alpha means nothing.
        JsonNode alpha = json.path("alphaMode").asText("OPAQUE").equals("OPAQUE")
                ? MissingNode.getInstance()
                : pbr.path("baseColorFactor").path(3);
        Map.of(
                        NumberSlot.DISSOLVE,
                        alpha,
                        NumberSlot.METALLIC,
                        pbr.path("metallicFactor"),
                        NumberSlot.ROUGHNESS,
                        pbr.path("roughnessFactor"))
                .forEach((slot, number) -> {
                    if (number.isNumber()) {
                        numbers.put(slot, number.asDouble());
                    }
                });
        List<TextureMap> maps = new ArrayList<>();
        map(index, Slot.DIFFUSE, pbr.path("baseColorTexture"), "", maps);
        map(index, Slot.ROUGHNESS, pbr.path("metallicRoughnessTexture"), "g", maps);
        map(index, Slot.METALLIC, pbr.path("metallicRoughnessTexture"), "b", maps);
        map(index, Slot.NORMAL, json.path("normalTexture"), "", maps);
        map(index, Slot.AMBIENT, json.path("occlusionTexture"), "r", maps);
        map(index, Slot.EMISSIVE, json.path("emissiveTexture"), "", maps);
        List<Property> properties = new ArrayList<>();
        STATES.stream()
                .filter(json::has)
                .forEach(key -> properties.add(new Property(key, json.get(key).asText())));
        json.path("extensions")
                .properties()
                .forEach(extension -> properties.add(
                        new Property(extension.getKey(), extension.getValue().toString())));
        return new Material(
                json.path("name").asText(), colors, numbers, maps, properties, Material.Priority.NORMAL, true, null);
    }

    private void map(int material, Slot slot, JsonNode use, String channel, List<TextureMap> maps) {
        if (use.isMissingNode()) {
            return;
        }
        try {
            Texture texture = Parts.entry(
                    container.gltf().getTextures(), use.path("index").asInt(-1), "texture");
            Sampler sampler = texture.getSampler() == null
                    ? new Sampler()
                    : Parts.entry(container.gltf().getSamplers(), texture.getSampler(), "sampler");
            JsonNode transform = use.path("extensions").path(TEXTURE_TRANSFORM);
            List<Property> options = new ArrayList<>(transform(transform));
            if (!channel.isEmpty()) {
                options.add(new Property("-imfchan", channel));
            }
            if (Parts.orZero(sampler.getWrapS()) == GltfConstants.GL_CLAMP_TO_EDGE
                    && Parts.orZero(sampler.getWrapT()) == GltfConstants.GL_CLAMP_TO_EDGE) {
                options.add(new Property("-clamp", "on"));
            }
            int uvSet = transform.path("texCoord").asInt(use.path("texCoord").asInt());
            TextureImage image = image(
                    Parts.required(texture.getSource(), "its PNG or JPEG image"),
                    new Reference.ToMap(material, maps.size()));
            maps.add(new TextureMap(slot, image, uvSet, options, true, Material.Priority.NORMAL, null));
        } catch (IOException e) {
            Parts.leftOut("A texture of material " + material, e, context);
        }
    }

    /** Scale and offset, for a v that runs upwards. */
    private List<Property> transform(JsonNode transform) {
        if (transform.isMissingNode()) {
            return List.of();
        }
        if (transform.path("rotation").asDouble() != 0) {
            context.findings()
                    .add(
                            "rotation",
                            Finding.of(
                                    FileRules.SKIPPED, 1, "A texture's rotation is skipped, so it is drawn unturned."));
        }
        double scaleV = transform.path("scale").path(1).asDouble(1);
        String scale = Words.exact(transform.path("scale").path(0).asDouble(1)) + " " + Words.exact(scaleV);
        String offset = Words.exact(transform.path("offset").path(0).asDouble()) + " "
                + Words.exact(1 - scaleV - transform.path("offset").path(1).asDouble());
        return List.of(new Property("-s", scale), new Property("-o", offset));
    }

    private TextureImage image(int index, Reference user) throws IOException {
        TextureImage known = images.get(index);
        if (known != null) {
            return known;
        }
        Image image = Parts.entry(container.gltf().getImages(), index, "image");
        String uri = image.getUri();
        TextureImage read;
        if (uri == null) {
            ByteBuffer view = buffers.view(image.getBufferView());
            read = new TextureImage.Encoded(
                    Parts.orEmpty(image.getName()),
                    Arrays.copyOfRange(view.array(), view.arrayOffset(), view.arrayOffset() + view.limit()));
        } else if (Buffers.isData(uri)) {
            read = new TextureImage.Encoded(Parts.orEmpty(image.getName()), Buffers.data(uri));
        } else {
            read = search.texture(Buffers.fileName(uri), context.file(), null, user, context.findings());
        }
        images.put(index, read);
        return read;
    }
}
