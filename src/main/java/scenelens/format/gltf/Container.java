package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.io.JacksonUtils;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.JsonErrors;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Noun;
import scenelens.util.Words;

/**
 * A glTF file opened: its JSON, and a GLB's binary chunk. JglTF's own splitter is not used, because it gives up on a
 * file that is cut short and loops on a negative chunk length.
 *
 * @param json the same as {@code gltf}, whose transforms JglTF rounds to floats
 * @param text the JSON in UTF-8
 * @param furtherChunks what follows the two chunks that glTF defines
 */
record Container(
        GlTF gltf, JsonNode json, byte[] text, @Nullable ByteBuffer binary, ByteBuffer furtherChunks) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 20;

    private static final List<JsonPointer> NUMBER_LISTS = Stream.of(
                    "/matrix",
                    "/translation",
                    "/rotation",
                    "/scale",
                    "/emissiveFactor",
                    "/pbrMetallicRoughness/baseColorFactor")
            .map(JsonPointer::compile)
            .toList();

    static boolean isBinary(ByteBuffer head) {
        return head.limit() >= HEADER_BYTES
                && head.order(ByteOrder.LITTLE_ENDIAN).getInt(0) == MAGIC;
    }

    static Container read(ReadContext context) throws IOException {
        Limits.check(
                "the file's size", Files.size(context.file()), context.limits().inflatedBytes());
        if (!isBinary(context.file())) {
            try (ByteSource source = context.openText()) {
                return parse(source.bytes(0, source.size()), null, ByteBuffer.allocate(0), context);
            }
        }
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(context.file())).order(ByteOrder.LITTLE_ENDIAN);
        if (file.getInt(4) != 2) {
            throw new FileException(
                    "this is version " + file.getInt(4) + " of binary glTF, and only version 2 is read");
        }
        long jsonEnd = HEADER_BYTES + Integer.toUnsignedLong(file.getInt(12));
        if (jsonEnd > file.limit()) {
            throw FileException.at(Location.atOffset(context.file(), file.limit()), "the file ends inside its JSON");
        }
        int end = (int) jsonEnd;
        ByteBuffer binary = null;
        if (end + 8L <= file.limit() && file.getInt(end + 4) == BINARY_CHUNK) {
            binary = file.slice(
                    end + 8, (int) Math.min(file.limit() - end - 8, Integer.toUnsignedLong(file.getInt(end))));
            end += 8 + binary.limit();
        }
        int mark =
                jsonEnd > HEADER_BYTES + 3 && file.get(HEADER_BYTES) == (byte) 0xEF ? ByteOrderMark.UTF_8.length() : 0;
        byte[] text = new byte[(int) jsonEnd - HEADER_BYTES - mark];
        file.get(HEADER_BYTES + mark, text);
        if (!context.encoding().equals(StandardCharsets.UTF_8)) {
            text = new String(text, context.encoding()).getBytes(StandardCharsets.UTF_8);
        }
        return parse(text, binary, file.slice(end, file.limit() - end), context);
    }

    static boolean isBinary(Path file) throws IOException {
        return isBinary(ByteBuffer.wrap(ByteSource.head(file, HEADER_BYTES)));
    }

    /** Writes a {@code .gltf}, with the same line ends on every system. */
    static void writeText(JsonNode json, OutputStream out) throws IOException {
        out.write((json.toPrettyString().replace("\r\n", "\n") + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a GLB. Each chunk is padded to a multiple of four bytes, the JSON with spaces. */
    static void writeBinary(byte[] json, byte[] binary, ByteBuffer furtherChunks, OutputStream out) throws IOException {
        int jsonBytes = json.length + (-json.length & 3);
        int binaryBytes = binary.length + (-binary.length & 3);
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.putInt(MAGIC)
                .putInt(2)
                .putInt(HEADER_BYTES + jsonBytes + (binary.length == 0 ? 0 : 8 + binaryBytes) + furtherChunks.limit());
        out.write(header.putInt(jsonBytes).putInt(JSON_CHUNK).array());
        out.write(json);
        out.write(" ".repeat(jsonBytes - json.length).getBytes(StandardCharsets.US_ASCII));
        if (binary.length > 0) {
            out.write(header.clear().putInt(binaryBytes).putInt(BINARY_CHUNK).array(), 0, 8);
            out.write(binary);
            out.write(new byte[binaryBytes - binary.length]);
        }
        out.write(furtherChunks.array(), furtherChunks.arrayOffset(), furtherChunks.limit());
    }

    private static Container parse(
            byte[] text, @Nullable ByteBuffer binary, ByteBuffer furtherChunks, ReadContext context)
            throws IOException {
        ObjectMapper mapper = JacksonUtils.createObjectMapper(error -> {
            boolean unknown = error.getThrowable() == null;
            String message = unknown
                    ? "The property " + error.getJsonPathString() + " is not part of glTF, and is skipped."
                    : "The value of " + error.getJsonPathString() + " is not allowed, and is left out.";
            context.findings()
                    .add(
                            unknown
                                    ? Finding.skipped(
                                            1,
                                            new Noun(
                                                    "property that is not part of glTF",
                                                    "properties that are not part of glTF"),
                                            Words.printable(message))
                                    : Finding.of(FileRules.DAMAGED, 1, Words.printable(message)));
        });
        try {
            JsonNode json = mapper.readTree(decoded(text, context));
            String version = json.path("asset").path("version").asText();
            if (!version.startsWith("2.")) {
                throw new FileException(
                        version.isEmpty()
                                ? "this is no glTF: it states no asset version"
                                : "this is glTF " + Words.quoted(version) + ", and only version 2 is read");
            }
            dropNulls(json.path("nodes"), "nodes", context);
            dropNulls(json.path("materials"), "materials", context);
            return new Container(mapper.treeToValue(json, GlTF.class), json, text, binary, furtherChunks);
        } catch (JsonProcessingException e) {
            throw JsonErrors.broken(e);
        }
    }

    /** JavaScript writes NaN as null, which in a transform or a colour would be read as 0. */
    private static void dropNulls(JsonNode list, String name, ReadContext context) {
        for (int i = 0; i < list.size(); i++) {
            for (JsonPointer at : NUMBER_LISTS) {
                if (list.path(i).at(at) instanceof ArrayNode numbers
                        && IntStream.range(0, numbers.size())
                                .anyMatch(n -> numbers.get(n).isNull())
                        && list.path(i).at(at.head()) instanceof ObjectNode owner) {
                    owner.remove(at.last().getMatchingProperty());
                    context.findings()
                            .add(Finding.of(
                                    FileRules.DAMAGED,
                                    1,
                                    "/" + name + "/" + i + at + " has null in place of a number, and is left out."));
                }
            }
        }
    }

    /** Passing over the lines reports those that are not UTF-8. */
    private static String decoded(byte[] text, ReadContext context) {
        for (TextScanner lines = new TextScanner(ByteSource.of(text), context); lines.hasMore(); ) {
            lines.skipLine();
        }
        return new String(text, StandardCharsets.UTF_8);
    }
}
