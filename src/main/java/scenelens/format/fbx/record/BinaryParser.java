package scenelens.format.fbx.record;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextDecoder;
import scenelens.scene.Location;
import scenelens.util.Words;

/** Parses the binary form. Arrays are only measured here; see {@link StoredArray}. */
final class BinaryParser {
    static final byte[] MAGIC = "Kaydara FBX Binary  \0\u001A".getBytes(StandardCharsets.US_ASCII);

    private static final int FIRST_WITH_LONG_OFFSETS = 7500;
    private static final String NAME_THEN_CLASS = "\0\1";

    /** What deflate can gain at best. */
    private static final int MOST_COMPRESSION = 1032;

    private final ByteSource source;
    private final ReadContext context;
    private final TextDecoder decoder;
    private final ByteOrder order;
    private final ByteCursor in;
    private final int version;
    private final ValueList values = new ValueList();
    private final Map<String, String> names = new HashMap<>();
    private @Nullable Fault fault;

    /** After which the records so far still count. */
    private static final class Fault extends IOException {
        private static final long serialVersionUID = 1;
        private final long offset;

        Fault(long offset, String cause) {
            super(cause);
            this.offset = offset;
        }
    }

    BinaryParser(ByteSource source, ReadContext context) throws IOException {
        this.source = source;
        this.context = context;
        decoder = TextDecoder.of(context);
        order = source.bytes(MAGIC.length, MAGIC.length + 1L)[0] == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        in = new ByteCursor(source, order, context.progress().part(0, 0.1)).seek(MAGIC.length + 1L);
        version = in.readInt();
        in.failingWith(Fault::new);
    }

    RecordFile parse() throws IOException {
        FbxRecord root = new FbxRecord("", List.of(), records(Long.MAX_VALUE, 1), 0, source.size());
        if (fault != null) {
            context.findings()
                    .add(RecordFile.stopped(
                            String.valueOf(fault.getMessage()), Location.atOffset(context.file(), fault.offset)));
        }
        return new RecordFile(context.file(), source, root, version, true, fault == null);
    }

    /** Those up to an offset, or up to a record of zeros. */
    private List<FbxRecord> records(long limit, int depth) throws IOException {
        Limits.check("the nesting of records", depth, context.limits().nesting());
        List<FbxRecord> records = new ArrayList<>();
        try {
            while (fault == null && in.position() < limit) {
                long start = in.position();
                long end = size();
                long count = size();
                long valueBytes = size();
                int nameLength = in.readByte();
                if (end == 0 && nameLength == 0) {
                    break;
                }
                long valuesEnd = in.position() + nameLength + valueBytes;
                // Maya has been seen to leave the end of a record without children at 0.
                end = end == 0 ? valuesEnd : end;
                if (valueBytes < 0
                        || count < 0
                        || count > valueBytes
                        || end < valueBytes
                        || end < valuesEnd
                        || end > limit) {
                    throw new Fault(start, "a record's sizes do not fit");
                }
                String name = new String(in.readBytes(nameLength), StandardCharsets.ISO_8859_1);
                for (long i = 0; i < count; i++) {
                    value();
                }
                if (in.position() > valuesEnd) {
                    throw new Fault(start, "a record's values are longer than it says");
                }
                List<Value> own = values.take();
                in.seek(valuesEnd);
                List<FbxRecord> children = valuesEnd < end ? records(end, depth + 1) : List.of();
                records.add(new FbxRecord(names.computeIfAbsent(name, same -> same), own, children, start, end));
                in.seek(end);
            }
        } catch (Fault e) {
            fault = e;
        }
        return List.copyOf(records);
    }

    private long size() throws IOException {
        return version >= FIRST_WITH_LONG_OFFSETS ? in.readLong() : in.readUnsignedInt();
    }

    private void value() throws IOException {
        int type = in.readByte();
        switch (type) {
            case 'B', 'C', 'Z' -> values.add(in.readByte());
            case 'Y' -> values.add(in.next(Short.BYTES).getShort());
            case 'I' -> values.add(in.readInt());
            case 'L' -> values.add(in.readLong());
            case 'F' -> values.add((double) in.next(Float.BYTES).getFloat());
            case 'D' -> values.add(in.next(Double.BYTES).getDouble());
            case 'R' -> values.add(new Value.Bytes(in.readBytes(in.readCount("bytes", 1))));
            case 'S' -> values.add(text());
            default -> values.add(array(type));
        }
    }

    private Value.Text text() throws IOException {
        Location where = Location.atOffset(context.file(), in.position());
        byte[] bytes = in.readBytes(in.readCount("letters", 1));
        String text = decoder.decode(bytes, where);
        int cut = text.indexOf(NAME_THEN_CLASS);
        return Value.Text.of(
                cut < 0 ? text : text.substring(cut + NAME_THEN_CLASS.length()) + "::" + text.substring(0, cut), bytes);
    }

    private Numbers array(int type) throws IOException {
        if (StoredArray.width(type) == 0) {
            throw in.damaged("a value is of no known type");
        }
        long size = in.readUnsignedInt();
        int encoding = in.readInt();
        int length = in.readCount("bytes", 1);
        long bytes = size * StoredArray.width(type);
        if (encoding == 1 ? bytes > (long) MOST_COMPRESSION * length : encoding != 0 || bytes > length) {
            throw in.damaged("an array cannot hold the " + Words.grouped(size) + " numbers that it announces");
        }
        Limits.check("the size of an array", bytes, context.limits().inflatedBytes());
        long offset = in.position();
        in.skip(length);
        return new StoredArray(
                source, order, (char) type, (int) size, encoding == 1, offset, length, context.progress());
    }
}
