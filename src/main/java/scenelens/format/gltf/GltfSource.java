package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.model.io.JacksonUtils;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import scenelens.format.LineTable;
import scenelens.format.ListingBuilder;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Rereading;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/**
 * Links an asset to the lines of a {@code .gltf}. A GLB, and a text that is one long line, get a listing instead. The
 * file is read again when either is first asked for.
 */
final class GltfSource implements SourceIndex {
    private static final int FILE_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int FEWEST_LINE_ENDS = 3;

    private final Asset asset;
    private final Map<Mesh, GltfReader.Place> places;
    private final Rereading file;
    private final Lazy<SourceIndex> lines = new Lazy<>();
    private final Lazy<Optional<Listing>> listing = new Lazy<>();

    GltfSource(Asset asset, Map<Mesh, GltfReader.Place> places, Rereading file) {
        this.asset = asset;
        this.places = places;
        this.file = file;
    }

    @Override
    public long line(Reference reference) {
        return lines().line(reference);
    }

    @Override
    public @Nullable Reference at(long line) {
        return lines().at(line);
    }

    @Override
    public @Nullable Listing listing(Progress progress) {
        return listing.get(() -> Uncheck.get(() -> list(progress))).orElse(null);
    }

    private SourceIndex lines() {
        return lines.get(() -> {
            try (ByteSource source = ByteSource.of(file.begin(Progress.NONE).file())) {
                byte[] text = isBinary(source) ? new byte[0] : source.bytes(0, source.size());
                if (isOneLine(text)) {
                    return NONE;
                }
                LineTable table = new LineTable(asset);
                link(text, 0, tree(text), table, null, Progress.NONE);
                return table;
            } catch (IOException e) {
                // The file has changed, and its reload brings a new index.
                return NONE;
            }
        });
    }

    private Optional<Listing> list(Progress progress) throws IOException {
        ListingBuilder out = new ListingBuilder(asset);
        try (ByteSource source = ByteSource.of(file.begin(progress).file())) {
            if (isBinary(source)) {
                chunks(source, out, progress);
            } else {
                byte[] text = source.bytes(0, source.size());
                if (!isOneLine(text)) {
                    return Optional.empty();
                }
                link(text, 0, tree(text), out.links(), out, progress);
            }
        }
        return Optional.of(out.build());
    }

    private void chunks(ByteSource source, ListingBuilder out, Progress progress) throws IOException {
        ByteBuffer header = numbers(source, 0, FILE_HEADER_BYTES);
        out.add(
                0,
                0,
                "glTF version " + header.getInt(4) + ", "
                        + Words.count(Integer.toUnsignedLong(header.getInt(8)), "byte"));
        long length = chunk(source, FILE_HEADER_BYTES, out);
        long start = FILE_HEADER_BYTES + CHUNK_HEADER_BYTES;
        byte[] text = source.bytes(start, start + length);
        JsonNode json = tree(text);
        GltfLinks links = link(text, start, json, out.links(), out, progress);
        for (long second = start + length, at = second;
                at + CHUNK_HEADER_BYTES <= source.size() && !out.isFull();
                at += CHUNK_HEADER_BYTES + length) {
            length = chunk(source, at, out);
            if (at == second) {
                views(json, at + CHUNK_HEADER_BYTES, links, out);
            }
        }
    }

    /** Lists a chunk's header, and returns the length of its data. */
    private static long chunk(ByteSource source, long offset, ListingBuilder out) throws IOException {
        ByteBuffer header = numbers(source, offset, CHUNK_HEADER_BYTES);
        long length = Integer.toUnsignedLong(header.getInt());
        String type = StandardCharsets.ISO_8859_1.decode(header).toString().replace("\0", "");
        out.add(offset, 0, "chunk " + type + ", " + Words.count(length, "byte"));
        return length;
    }

    private static void views(JsonNode json, long offset, GltfLinks links, ListingBuilder out) {
        JsonNode views = json.path("bufferViews");
        IntStream.range(0, views.size())
                .filter(view -> !json.path("buffers")
                        .path(views.path(view).path("buffer").asInt())
                        .has("uri"))
                .boxed()
                .sorted(Comparator.comparingLong(
                        view -> views.path(view).path("byteOffset").asLong()))
                .forEach(view -> {
                    int line = out.add(
                            offset + views.path(view).path("byteOffset").asLong(),
                            1,
                            "buffer view " + view + ", "
                                    + Words.count(
                                            views.path(view).path("byteLength").asLong(), "byte"));
                    Reference user = links.userOfView(view);
                    if (user != null) {
                        out.links().mention(user, line, line);
                    }
                });
    }

    private GltfLinks link(
            byte[] text, long offset, JsonNode json, LineTable table, @Nullable ListingBuilder out, Progress progress)
            throws IOException {
        GltfLinks links = new GltfLinks(asset, places, json, table);
        try (JsonParser parser = JacksonUtils.createObjectMapper().createParser(text)) {
            links.fill(JsonLayout.spans(parser, out, offset, links.pointers(), progress));
        }
        return links;
    }

    private static JsonNode tree(byte[] text) throws IOException {
        return JacksonUtils.createObjectMapper().readTree(text);
    }

    /** Line ends before and after the one line do not count. */
    private static boolean isOneLine(byte[] text) {
        return IntStream.range(0, text.length)
                        .filter(at -> text[at] == '\n')
                        .limit(FEWEST_LINE_ENDS)
                        .count()
                < FEWEST_LINE_ENDS;
    }

    private static boolean isBinary(ByteSource source) throws IOException {
        return Container.isBinary(numbers(source, 0, Math.min(source.size(), FILE_HEADER_BYTES + CHUNK_HEADER_BYTES)));
    }

    private static ByteBuffer numbers(ByteSource source, long offset, long length) throws IOException {
        return ByteBuffer.wrap(source.bytes(offset, offset + length)).order(ByteOrder.LITTLE_ENDIAN);
    }
}
