package scenelens.format.obj;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.format.io.Rereading;
import scenelens.scene.Conventions;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Reads an OBJ: parses its chunks on all cores, then joins them into file-wide arrays and a mesh per group. */
final class ObjReader {
    /** Small enough to stay in a core's cache between being read and being parsed. */
    static final int CHUNK_BYTES = 1 << 19;

    private static final Conventions CONVENTIONS =
            new Conventions(UpAxis.Y, null, 1, Conventions.UvOrigin.BOTTOM_LEFT, true, true);

    private ObjReader() {}

    static Asset read(ReadContext context, int chunkBytes) throws IOException {
        Path file = context.file();
        Rereading again = Rereading.of(context);
        long[] borders;
        List<Chunk> chunks;
        try (ByteSource source = context.openText()) {
            refuseBinary(source);
            borders = ChunkBorders.find(source, chunkBytes, context.limits());
            chunks = parse(source, borders, context);
        }
        ChunkTable table = ChunkTable.of(borders, chunks, context.limits());
        for (int c = 0; c < chunks.size(); c++) {
            long linesBefore = table.linesBefore()[c];
            context.findings()
                    .addAll(
                            chunks.get(c).findings(),
                            finding -> finding.at(Location.atLine(
                                    file,
                                    linesBefore
                                            + Objects.requireNonNull(finding.location())
                                                    .line())));
        }
        Libraries libraries = new Libraries(context);
        Outline outline = Outline.of(chunks, table, libraries, context);
        Progress joining = context.progress().part(0.9, 1);
        ObjArrays arrays = ObjArrays.join(chunks, table, joining.part(0, 0.3));
        List<Mesh> meshes = new MeshJoiner(chunks, table, arrays).join(outline.filledGroups(), joining.part(0.3, 1));
        AssetNode root = outline.root(meshes);
        List<DataArray> all = arrays.all(meshes);
        SourceIndex source =
                new ObjSource(again, table, root, outline.groups(), arrays.items(all), libraries.firstUses());
        List<Property> properties = Stream.concat(libraries.missing().stream(), outline.looseTags().stream())
                .toList();
        return new Asset(
                file,
                "obj",
                root,
                all,
                libraries.materials(),
                CONVENTIONS,
                List.of(),
                Stated.of(properties),
                libraries.files(),
                source,
                null);
    }

    /** Compilers write {@code .obj} files too. */
    private static void refuseBinary(ByteSource source) throws IOException {
        byte[] head = source.head(64);
        int zeros = 0;
        for (byte b : head) {
            zeros += b == 0 ? 1 : 0;
        }
        if (zeros > head.length / 4) {
            throw new FileException(
                    "this is binary data, not OBJ text. If it is UTF-16 without a byte order mark, give --encoding UTF-16LE");
        }
    }

    private static List<Chunk> parse(ByteSource source, long[] borders, ReadContext context) {
        Queue<ChunkParser> idle = new ConcurrentLinkedQueue<>();
        BiFunction<Integer, Boolean, Chunk> parse = (c, exact) -> {
            ChunkParser parser = Objects.requireNonNullElseGet(idle.poll(), () -> new ChunkParser(context.file()));
            Chunk chunk = Uncheck.get(() -> parser.parse(source, borders[c], borders[c + 1], exact));
            idle.add(parser);
            return chunk;
        };
        List<Chunk> chunks =
                Parallel.map(borders.length - 1, context.progress().part(0, 0.9), c -> parse.apply(c, false));
        if (chunks.stream().allMatch(chunk -> chunk.vertices().exactPositions().length == 0)) {
            return chunks;
        }
        // One chunk needs doubles, so all of the array does.
        return Parallel.map(chunks.size(), context.progress().part(0.9, 0.9), c -> {
            Vertices.Block vertices = chunks.get(c).vertices();
            return vertices.exactPositions().length < vertices.positions().length
                    ? parse.apply(c, true)
                    : chunks.get(c);
        });
    }
}
