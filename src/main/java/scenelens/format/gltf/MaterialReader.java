package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import scenelens.format.io.FileException;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.scene.ColorSpace;
import scenelens.scene.Property;
import scenelens.scene.finding.Finding;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.util.Noun;

/** Reads materials with their textures and images. */
final class MaterialReader {

    private static final Pattern HOLDS_COLORS = Pattern.compile("(emissive|diffuse|specularGlossiness|.*Color)Texture");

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

    /** Where an object and those inside it name textures, by the convention that the keys end in "Texture". */
    static Stream<JsonPointer> texturePlaces(JsonNode object, JsonPointer place) {
        List<JsonPointer> found = new ArrayList<>(0);
        addTexturePlaces(object, place, found);
        return found.stream();
    }

    private static void addTexturePlaces(JsonNode object, JsonPointer place, List<JsonPointer> found) {
        object.forEachEntry((key, value) -> {
            if (value.isObject() && key.endsWith("Texture")) {
                found.add(place.appendProperty(key));
            } else if (value.isObject() && !key.equals("extras")) {
                addTexturePlaces(value, place.appendProperty(key), found);
            }
        });
    }

    private Material material(int index, JsonNode json) {
        List<TextureMap> maps = new ArrayList<>();
        List<GltfMaterial.Slot> slots = new ArrayList<>();
        Map<String, TextureUse> byKey = new HashMap<>();
        for (JsonPointer place : texturePlaces(json, JsonPointer.empty()).toList()) {
            String key = place.last().getMatchingProperty();
            try {
                JsonNode info = json.at(place);
                JsonNode texture = entry("textures", info.path("index"), "texture");
                JsonNode sampler = texture.has("sampler")
                        ? entry("samplers", texture.path("sampler"), "sampler")
                        : MissingNode.getInstance();
                if (source(texture) < 0) {
                    context.findings()
                            .add(
                                    "texture",
                                    Finding.skipped(
                                            1,
                                            new Noun("texture without an image", "textures without an image"),
                                            "A texture has no image of a kind that Scenelens supports, and is not shown."));
                    continue;
                }
                TextureImage image = image(source(texture), new Reference.ToMap(index, maps.size()));
                TextureUse use = use(image, key, info, sampler);
                maps.add(new TextureMap(JsonProperties.words(key), use, true, options(info, sampler), null));
                slots.add(new GltfMaterial.Slot(place, sampler));
                byKey.putIfAbsent(key, use);
            } catch (IOException e) {
                Parts.leftOut("A texture of material " + index, e, context);
            }
        }
        return new Material(
                json.path("name").asText(),
                new GltfMaterial(json, slots),
                maps,
                GltfSurfaces.resolve(json, byKey),
                true,
                null);
    }

    private JsonNode entry(String list, JsonNode index, String what) throws FileException {
        return Parts.required(container.json().path(list).get(index.asInt(-1)), what + " " + index.asText("?"));
    }

    /** A texture without any image is valid, and stands for one that an unknown extension gives. */
    static int source(JsonNode texture) {
        return Stream.concat(Stream.of(texture), Extensions.IMAGES.stream().map(texture.path("extensions")::path))
                .map(owner -> owner.path("source"))
                .filter(JsonNode::isNumber)
                .mapToInt(JsonNode::asInt)
                .findFirst()
                .orElse(-1);
    }

    private static TextureUse use(TextureImage image, String key, JsonNode info, JsonNode sampler) {
        JsonNode moved = info.path("extensions").path(Extensions.TEXTURE_TRANSFORM);
        double[] offset = JsonProperties.numbers(moved.path("offset"), 0, 0);
        double[] scale = JsonProperties.numbers(moved.path("scale"), 1, 1);
        // The rotation is counter-clockwise on the image, where v runs down.
        Matrix3x2d transform = new Matrix3x2d()
                .translate(offset[0], offset[1])
                .rotate(-moved.path("rotation").asDouble())
                .scale(scale[0], scale[1]);
        return new TextureUse(
                image,
                moved.path("texCoord").asInt(info.path("texCoord").asInt()),
                TextureUse.Components.RGB,
                new Sampler(
                        wrap(sampler.path("wrapS")),
                        wrap(sampler.path("wrapT")),
                        sampler.path("magFilter").asInt() == GltfConstants.GL_NEAREST),
                moved.isMissingNode() ? TextureUse.UNMOVED : TextureUse.withVDown(transform),
                HOLDS_COLORS.matcher(key).matches() ? ColorSpace.SRGB : ColorSpace.LINEAR);
    }

    private static Sampler.Wrap wrap(JsonNode constant) {
        return switch (constant.asInt()) {
            case GltfConstants.GL_CLAMP_TO_EDGE -> Sampler.Wrap.CLAMP;
            case GltfConstants.GL_MIRRORED_REPEAT -> Sampler.Wrap.MIRROR;
            default -> Sampler.Wrap.REPEAT;
        };
    }

    private static List<Property> options(JsonNode info, JsonNode sampler) {
        List<Property> options = new ArrayList<>();
        Stream.of(info, info.path("extensions").path(Extensions.TEXTURE_TRANSFORM))
                .flatMap(owner -> owner.properties().stream())
                .filter(member -> !member.getKey().equals("extensions"))
                .forEach(member -> options.add(JsonProperties.of(
                        member.getKey().equals("index") ? "Texture" : JsonProperties.words(member.getKey()),
                        member.getValue())));
        sampler.properties().stream()
                .filter(member -> member.getValue().isInt())
                .forEach(member -> options.add(new Property(
                        member.getKey().startsWith("wrap")
                                ? "Wrap " + member.getKey().substring("wrap".length())
                                : JsonProperties.words(member.getKey()),
                        GltfConstants.stringFor(member.getValue().asInt()).replaceFirst("^GL_", ""))));
        return options;
    }

    private TextureImage image(int index, Reference user) throws IOException {
        TextureImage known = images.get(index);
        if (known != null) {
            return known;
        }
        Image image = Parts.entry(container.gltf().getImages(), index, "image");
        String uri = image.getUri();
        String name = Parts.orEmpty(image.getName()).isEmpty() ? "image " + index : image.getName();
        TextureImage read;
        if (uri == null) {
            ByteBuffer view = buffers.view(image.getBufferView());
            read = new TextureImage.Encoded(
                    name, Arrays.copyOfRange(view.array(), view.arrayOffset(), view.arrayOffset() + view.limit()));
        } else if (Buffers.isData(uri)) {
            read = new TextureImage.Encoded(name, Buffers.data(uri));
        } else {
            read = search.texture(Buffers.fileName(uri), context.file(), null, user, context.findings());
        }
        images.put(index, read);
        return read;
    }
}
