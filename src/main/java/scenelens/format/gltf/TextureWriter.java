package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.commons.io.function.Uncheck;
import scenelens.format.io.FileException;
import scenelens.format.io.PathSearch;
import scenelens.format.io.WriteContext;
import scenelens.image.Images;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.util.Words;

/** Writes textures, each with its sampler and with its image inside the buffer. */
final class TextureWriter {
    private final ObjectNode gltf;
    private final BufferBuilder buffer;
    private final WriteContext context;
    private final Map<TextureUse, OptionalInt> images = new HashMap<>();
    private final Map<JsonNode, Integer> samplers = new HashMap<>();
    private final Map<JsonNode, Integer> textures = new HashMap<>();

    TextureWriter(ObjectNode gltf, BufferBuilder buffer, WriteContext context) {
        this.gltf = gltf;
        this.buffer = buffer;
        this.context = context;
    }

    JsonNode sampler(Sampler sampler) {
        ObjectNode json = gltf.objectNode();
        if (sampler.nearest()) {
            json.put("magFilter", GltfConstants.GL_NEAREST);
        }
        for (int axis = 0; axis < 2; axis++) {
            if (sampler.wrap(axis) != Sampler.Wrap.REPEAT) {
                json.put(
                        axis == 0 ? "wrapS" : "wrapT",
                        sampler.wrap(axis) == Sampler.Wrap.CLAMP
                                ? GltfConstants.GL_CLAMP_TO_EDGE
                                : GltfConstants.GL_MIRRORED_REPEAT);
            }
        }
        return json;
    }

    /** The texture's index; empty if its image cannot be read. */
    OptionalInt texture(TextureUse use, JsonNode sampler) {
        OptionalInt source = images.computeIfAbsent(Images.decoding(use), this::image);
        if (source.isEmpty()) {
            return source;
        }
        ObjectNode texture = gltf.objectNode().put("source", source.getAsInt());
        if (!sampler.isEmpty()) {
            texture.put(
                    "sampler",
                    samplers.computeIfAbsent(sampler, unused -> BufferBuilder.add(gltf, "samplers", sampler)));
        }
        return OptionalInt.of(
                textures.computeIfAbsent(texture, unused -> BufferBuilder.add(gltf, "textures", texture)));
    }

    /** A PNG or JPEG goes in as it is, and any other image as a PNG. */
    private OptionalInt image(TextureUse use) {
        TextureImage source = use.image();
        try {
            String extension = Images.extension(source);
            boolean allowed = extension.equals("png") || extension.equals("jpg");
            byte[] bytes = Images.verified(allowed ? source : Images.read(source, Integer.MAX_VALUE, use.space()))
                    .bytes();
            ObjectNode image = gltf.objectNode();
            if (!source.name().isEmpty()) {
                image.put("name", PathSearch.bareName(source.name()));
            }
            image.put("mimeType", extension.equals("jpg") ? "image/jpeg" : "image/png")
                    .put("bufferView", Uncheck.get(() -> buffer.view(bytes, null)));
            return OptionalInt.of(BufferBuilder.add(gltf, "images", image));
        } catch (IOException e) {
            context.lose("The texture " + Words.quoted(source.label()) + ": " + FileException.explain(e) + ".");
            return OptionalInt.empty();
        }
    }
}
