package scenelens.format.osg.stream;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextDecoder;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Scalar;
import scenelens.scene.Location;

/** The values of a {@code .osgb}. A block's mark is the offset of its end. */
public final class BinaryInput implements Input {
    private static final int LONGEST_WORD = 1024;
    private static final int INTEGERS_AT_ONCE = 8192;

    private final ByteCursor in;
    private final ReadContext context;
    private final TextDecoder decoder;
    private final Symbols symbols = new Symbols();
    private final @Nullable Places places;
    private int blockSizeBytes;

    public BinaryInput(ByteCursor cursor, ReadContext context, @Nullable Places places) {
        this.places = places;
        this.in =
                cursor.failingWith((offset, cause) -> new Malformed(Location.atOffset(context.file(), offset), cause));
        this.context = context;
        this.decoder = TextDecoder.of(context);
    }

    /** The width of a block's size: 0, 4 or 8. */
    public void setBlockSizeBytes(int bytes) {
        blockSizeBytes = bytes;
    }

    @Override
    public long place() {
        return in.position();
    }

    @Override
    public @Nullable Places places() {
        return places;
    }

    @Override
    public long offset() {
        return place();
    }

    @Override
    public long nextValue() {
        return place();
    }

    @Override
    public Location location(long place) {
        return Location.atOffset(context.file(), place);
    }

    @Override
    public boolean flag() throws IOException {
        return in.readByte() != 0;
    }

    @Override
    public int integer() throws IOException {
        return in.readInt();
    }

    @Override
    public double real(boolean wide) throws IOException {
        return wide ? in.next(Double.BYTES).getDouble() : in.next(Float.BYTES).getFloat();
    }

    @Override
    public String string() throws IOException {
        Location where = location(place());
        return placed(where.offset(), decoder.decode(bytes(), where));
    }

    /** A count and that many bytes. */
    public byte[] bytes() throws IOException {
        return in.readBytes(in.readCount("bytes", 1));
    }

    @Override
    public String word() throws IOException {
        int length = integer();
        if (length <= 0 || length > LONGEST_WORD) {
            throw malformed("a class name is missing");
        }
        int from = in.take(length);
        return symbols.get(in.buffer(), from, from + length);
    }

    @Override
    public String constant(Constants constants) throws IOException {
        return constants.word(integer());
    }

    @Override
    public void label(String word) {}

    @Override
    public long enter() throws IOException {
        long start = place();
        if (blockSizeBytes == 0) {
            return start;
        }
        long length = blockSizeBytes == Long.BYTES ? in.readLong() : in.readUnsignedInt();
        if (length < blockSizeBytes) {
            throw malformed("a block has the impossible size " + length);
        }
        if (places != null) {
            places.blocks().add(new Places.Span(start, start + length));
        }
        // In a file that is cut short, the blocks around the cut reach beyond its end.
        return start + Math.min(length, in.size() + 1 - start);
    }

    @Override
    public void leave(long mark) throws IOException {
        if (blockSizeBytes > 0 && mark < place()) {
            throw malformed("a block holds more than its size says");
        }
        if (blockSizeBytes > 0) {
            skip(mark - place());
        }
    }

    void skip(long bytes) throws IOException {
        in.skip(bytes);
    }

    @Override
    public boolean canSkip() {
        return blockSizeBytes > 0;
    }

    @Override
    public boolean isSpent(long mark) {
        return blockSizeBytes > 0 && place() >= mark;
    }

    /** The count, if the rest of the file can hold that many things of that size. */
    public int fitting(int count, int bytesEach) throws IOException {
        return in.fitting(Integer.toUnsignedLong(count), "entries", bytesEach);
    }

    @Override
    public OsgArray array(ArrayType type, boolean block) throws IOException {
        long from = place();
        int rows = integer();
        long mark = block ? enter() : 0;
        Scalar scalar = type.scalar();
        long total = (long) fitting(rows, scalar.bytes * type.components()) * type.components();
        Limits.check("the number of values in an array", total, context.limits().arrayEntries());
        int count = (int) total;
        Object values = scalar == Scalar.FLOAT
                ? in.readFloats(count)
                : scalar == Scalar.DOUBLE ? in.readDoubles(count) : integers(scalar, count);
        if (block) {
            leave(mark);
        }
        return placed(from, new OsgArray(type, values, 0, 0));
    }

    private int[] integers(Scalar scalar, int count) throws IOException {
        int[] values = new int[count];
        int mask = scalar == Scalar.UBYTE || scalar == Scalar.USHORT ? (int) scalar.full : -1;
        for (int i = 0; i < count; ) {
            int part = Math.min(count - i, INTEGERS_AT_ONCE);
            ByteBuffer buffer = in.next(part * scalar.bytes);
            for (int end = i + part; i < end; i++) {
                values[i] = (scalar.bytes == 1 ? buffer.get() : scalar.bytes == 2 ? buffer.getShort() : buffer.getInt())
                        & mask;
            }
        }
        return values;
    }
}
