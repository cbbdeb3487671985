package scenelens.format.atlas;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3dc;
import scenelens.format.Formats;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.format.vol.VolumeFrames;
import scenelens.option.Option;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.volume.FrameSequence;

/** The file beside an atlas, with all that a shader or an importer needs to know of it. */
final class AtlasJson {
    private static final int VERSION = 1;

    private AtlasJson() {}

    static void write(Content content, List<Path> images, VolumeFrames frames, UpAxis up, WriteContext context)
            throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode json = mapper.createObjectNode();
        Option<AtlasOptions.Kind> kind = AtlasOptions.KIND;
        json.put("generator", OutputFiles.SIGNATURE)
                .put("version", VERSION)
                .put("kind", kind.type().format(context.settings().get(kind)));
        ArrayNode names = json.putArray("images");
        images.forEach(image -> names.add(String.valueOf(image.getFileName())));
        ArrayNode numbers = json.putArray("frames");
        frames.files().forEach(file -> numbers.add(FrameSequence.number(file)));
        Tiling tiling = content.tiling();
        json.put("width", tiling.width())
                .put("height", tiling.height())
                .put("columns", tiling.columns())
                .put("rows", tiling.rows())
                .put("cellWidth", tiling.cellWidth())
                .put("cellHeight", tiling.cellHeight())
                .put("cells", tiling.cells())
                .put("upAxis", up.name());
        content.explain(json);
        boolean exr = AtlasOptions.isExr(context.target());
        json.put(
                "encoding",
                content.isPicture() ? (exr ? "linear premultiplied" : "srgb straight") : exr ? "raw" : "normalized");
        ArrayNode channels = json.putArray("channels");
        content.ranges().forEach((part, range) -> {
            for (int c = 0; c < part.components(); c++) {
                ObjectNode channel = channels.addObject()
                        .put("channel", Packing.letter(part.channel() + c, content.channels()))
                        .put("grid", part.name())
                        .put("component", c);
                put(channel, "range", range.low(), range.high());
            }
        });
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        try (OutputStream out =
                context.files().openBeside(Formats.baseName(context.target()).replaceAll("[._-]?#+", "") + ".json")) {
            out.write((mapper.writer(printer).writeValueAsString(json) + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    static void putBox(ObjectNode json, Bounds box) {
        put(json, "box", box.toArray());
    }

    static void put(ObjectNode json, String key, Vector3dc vector) {
        put(json, key, vector.x(), vector.y(), vector.z());
    }

    /** With the digits of a float, in which engines compute. Adding 0 turns -0 into 0. */
    static void put(ObjectNode json, String key, double... numbers) {
        ArrayNode array = json.putArray(key);
        Arrays.stream(numbers).forEach(number -> array.add((float) number + 0f));
    }
}
