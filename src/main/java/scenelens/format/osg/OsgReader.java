package scenelens.format.osg;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.graph.GraphBuilder;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.BinaryInput;
import scenelens.format.osg.stream.Input;
import scenelens.format.osg.stream.OldReader;
import scenelens.format.osg.stream.StreamReader;
import scenelens.format.osg.stream.TextInput;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;

/** Tells the three forms apart by their content, reads the header, and hands the objects to {@link GraphBuilder}. */
final class OsgReader {
    private static final int HAS_DOMAINS = 1;
    private static final int HAS_SCHEMA = 2;
    private static final int HAS_BLOCK_SIZES = 4;
    private static final int WIDE_BLOCK_SIZES = 149;
    private static final int IMAGE_FILE = 2;
    private static final Places.Span NOWHERE = new Places.Span(0, 0);

    private final ReadContext context;
    private final @Nullable Places places;
    private final Value top = new Value();
    private final List<Property> properties = new ArrayList<>();

    private OsgReader(ReadContext context, @Nullable Places places) {
        this.places = places;
        this.context = new ReadContext(
                context.file(),
                context.encoding(),
                context.limits(),
                context.progress().part(0, 0.9),
                context.findings());
    }

    /** Fills {@code places}, where a save asks for that. */
    static Asset read(ReadContext context, @Nullable Places places) throws IOException {
        OsgReader reader = new OsgReader(context, places);
        try (ByteSource file = ByteSource.of(context.file())) {
            ByteOrder order = OsgFormat.byteOrder(ByteBuffer.wrap(file.head(Long.BYTES)));
            return order == null ? reader.text() : reader.binary(file, order);
        } catch (Malformed e) {
            throw e.fatal();
        }
    }

    private Asset text() throws IOException {
        try (ByteSource source = context.openText()) {
            TextInput in = new TextInput(source, context, false, places);
            if (!in.tokens().take(OsgFormat.TEXT_MAGIC)) {
                TextInput old = new TextInput(source, context, true, places);
                note(new Places.Form(true, 0, null, 0, NOWHERE, ""));
                return assemble(old, "osg", () -> new OldReader(old, context).read(top));
            }
            requireScene(in.word().equals("Image"));
            in.label("#Version");
            Schema schema = schema(in.integer());
            note(new Places.Form(false, schema.version(), null, 0, NOWHERE, ""));
            in.label("#Generator");
            properties.add(new Property("Generator", in.string() + " " + in.string()));
            while (in.tokens().take("#CustomDomain")) {
                domain(in);
            }
            return assemble(in, "osgt", () -> new StreamReader(in, schema, context).object(top));
        }
    }

    private Asset binary(ByteSource file, ByteOrder order) throws IOException {
        BinaryInput head =
                new BinaryInput(new ByteCursor(file, order, context.progress()).seek(Long.BYTES), context, places);
        requireScene(head.integer() == IMAGE_FILE);
        Schema schema = schema(head.integer());
        int flags = head.integer();
        for (int domains = (flags & HAS_DOMAINS) == 0 ? 0 : head.fitting(head.integer(), Long.BYTES);
                domains > 0;
                domains--) {
            domain(head);
        }
        long named = head.place();
        String compressor = head.string();
        note(new Places.Form(
                false,
                schema.version(),
                order,
                blockSizeBytes(schema, flags),
                new Places.Span(named, head.place()),
                compressor));
        if (compressor.equals("0") || compressor.equals("null")) {
            if (compressor.equals("null")) {
                head.integer();
            }
            return body(head, schema, flags);
        } else if (!compressor.equals(OsgFormat.ZLIB)) {
            throw head.malformed("the compressor " + Words.quoted(compressor) + " is unknown");
        }
        long size = inflatedSize(head.place());
        properties.add(new Property("Compression", "zlib, " + Words.bytes(size) + " unpacked"));
        try (InputStream inflated = inflate(head.place())) {
            return body(
                    new BinaryInput(ByteCursor.over(inflated, size, order, context.progress()), context, places),
                    schema,
                    flags);
        }
    }

    private Asset body(BinaryInput in, Schema schema, int flags) throws IOException {
        in.setBlockSizeBytes(blockSizeBytes(schema, flags));
        if ((flags & HAS_SCHEMA) != 0) {
            in.bytes();
        }
        return assemble(in, "osgb", () -> new StreamReader(in, schema, context).object(top));
    }

    private static int blockSizeBytes(Schema schema, int flags) {
        return (flags & HAS_BLOCK_SIZES) == 0 ? 0 : schema.version() < WIDE_BLOCK_SIZES ? Integer.BYTES : Long.BYTES;
    }

    private void note(Places.Form form) {
        if (places != null) {
            places.setForm(form);
        }
    }

    private void domain(Input in) throws IOException {
        properties.add(new Property("Domain", in.string() + " " + in.integer()));
    }

    /** A first pass that keeps nothing, so that every count can be checked against the size before it is trusted. */
    private long inflatedSize(long offset) throws IOException {
        long size = 0;
        byte[] buffer = new byte[1 << 14];
        try (InputStream inflated = inflate(offset)) {
            for (int got = inflated.read(buffer); got >= 0; got = inflated.read(buffer)) {
                size += got;
                Limits.check("the unpacked size", size, context.limits().inflatedBytes());
                context.progress().checkCancelled();
            }
        } catch (ZipException | EOFException e) {
            Malformed fault = new Malformed(
                    Location.atOffset(context.file(), offset), "the compressed data is damaged or cut short");
            if (size == 0) {
                throw fault;
            }
            fault.report(context.findings(), "What could be unpacked is shown, and may be wrong.");
        }
        return size;
    }

    private InputStream inflate(long offset) throws IOException {
        InputStream file = Files.newInputStream(context.file());
        try {
            file.skipNBytes(offset);
            return new GZIPInputStream(file, 1 << 16);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    private static void requireScene(boolean isImage) throws FileException {
        if (isImage) {
            throw new FileException("this file holds an image, not a scene");
        }
    }

    private Schema schema(int version) throws FileException {
        if (version < 0) {
            throw new FileException("the version " + version + " does not exist");
        }
        properties.add(new Property("Version", Integer.toString(version)));
        if (version > Schema.CURRENT) {
            context.findings()
                    .add(Finding.of(
                            FileRules.NEWER_VERSION,
                            1,
                            "The file's version is " + version + ". It is read like " + Schema.CURRENT
                                    + ", which OpenSceneGraph 3.6.5 writes."));
        }
        return new Schema(version);
    }

    private Asset assemble(Input in, String format, IORunnable objects) throws IOException {
        try {
            objects.run();
        } catch (Malformed fault) {
            if (top.items().isEmpty()) {
                throw fault;
            }
            fault.report(context.findings(), "What comes before that is shown.");
        }
        List<OsgObject> nodes = top.all(OsgObject.class).stream()
                .filter(object -> object.is("Node") || object.is("Drawable") || object.is("Unknown"))
                .toList();
        if (nodes.isEmpty()) {
            throw new FileException("no OpenSceneGraph node was found");
        }
        Path file = context.file();
        boolean isText = in instanceof TextInput;
        return new GraphBuilder(
                        context,
                        places,
                        place -> isText ? Location.atLine(file, place) : Location.atOffset(file, place))
                .build(nodes, format, Stated.of(properties), isText);
    }
}
