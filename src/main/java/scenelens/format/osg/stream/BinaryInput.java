package scenelens.format.osg.stream;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Scalar;
import scenelens.scene.Location;
import scenelens.util.Words;

/** The values of a {@code .osgb}. A block's mark is the offset of its end. */
public final class BinaryInput implements Input {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int LONGEST_WORD = 1024;

    private final InputStream stream;
    private final long size;
    private final ReadContext context;
    private final ByteBuffer buffer;
    private final Symbols symbols = new Symbols();
    private long offset;
    private int blockSizeBytes;

    /** {@code stream} gives the bytes from {@code offset} up to {@code size}. */
    public BinaryInput(InputStream stream, long offset, long size, ByteOrder order, ReadContext context) {
        this.stream = stream;
        this.offset = offset;
        this.size = size;
        this.context = context;
        this.buffer = ByteBuffer.allocate(BUFFER_BYTES).order(order).limit(0);
    }

    /** The width of a block's size: 0, 4 or 8. */
    public void setBlockSizeBytes(int bytes) {
        blockSizeBytes = bytes;
    }

    @Override
    public long place() {
        return offset + buffer.position();
    }

    @Override
    public Location location(long place) {
        return Location.atOffset(context.file(), place);
    }

    @Override
    public boolean flag() throws IOException {
        return next(1).get() != 0;
    }

    @Override
    public int integer() throws IOException {
        return next(Integer.BYTES).getInt();
    }

    @Override
    public double real(boolean wide) throws IOException {
        return wide ? next(Double.BYTES).getDouble() : next(Float.BYTES).getFloat();
    }

    @Override
    public String string() throws IOException {
        return new String(bytes(), context.encoding());
    }

    /** A count and that many bytes. */
    public byte[] bytes() throws IOException {
        byte[] bytes = new byte[fitting(integer(), 1)];
        for (int done = 0, part; done < bytes.length; done += part) {
            part = Math.min(bytes.length - done, BUFFER_BYTES);
            next(part).get(bytes, done, part);
        }
        return bytes;
    }

    @Override
    public String word() throws IOException {
        int length = integer();
        if (length <= 0 || length > LONGEST_WORD) {
            throw malformed("a class name is missing");
        }
        int from = next(length).position();
        buffer.position(from + length);
        return symbols.get(buffer.array(), from, from + length);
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
        long length = blockSizeBytes == Long.BYTES ? next(Long.BYTES).getLong() : Integer.toUnsignedLong(integer());
        if (length < blockSizeBytes) {
            throw malformed("a block has the impossible size " + length);
        }
        // In a file that is cut short, the blocks around the cut reach beyond its end.
        return start + Math.min(length, size + 1 - start);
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
        for (long left = bytes; left > 0; left -= BUFFER_BYTES) {
            int part = (int) Math.min(left, BUFFER_BYTES);
            buffer.position(next(part).position() + part);
        }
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
        if (count < 0 || (long) count * bytesEach > size - place()) {
            throw malformed("a count of " + Words.grouped(Integer.toUnsignedLong(count))
                    + " is more than the rest of the file can hold");
        }
        return count;
    }

    @Override
    public OsgArray array(ArrayType type, boolean block) throws IOException {
        int rows = integer();
        long mark = block ? enter() : 0;
        Scalar scalar = type.scalar();
        long total = (long) fitting(rows, scalar.bytes * type.components()) * type.components();
        Limits.check("the number of values in an array", total, context.limits().arrayEntries());
        int count = (int) total;
        Object values = scalar == Scalar.FLOAT
                ? new float[count]
                : scalar == Scalar.DOUBLE ? new double[count] : new int[count];
        for (int done = 0, part; done < count; done += part) {
            part = Math.min(count - done, BUFFER_BYTES / Double.BYTES);
            int end = next(part * scalar.bytes).position() + part * scalar.bytes;
            if (values instanceof float[] floats) {
                buffer.asFloatBuffer().get(floats, done, part);
            } else if (values instanceof double[] doubles) {
                buffer.asDoubleBuffer().get(doubles, done, part);
            } else {
                integers(scalar, (int[]) values, done, done + part);
            }
            buffer.position(end);
        }
        if (block) {
            leave(mark);
        }
        return new OsgArray(type, values, 0, 0);
    }

    private void integers(Scalar scalar, int[] into, int from, int to) {
        int mask = scalar == Scalar.UBYTE || scalar == Scalar.USHORT ? (int) scalar.full : -1;
        for (int i = from; i < to; i++) {
            into[i] =
                    (scalar.bytes == 1 ? buffer.get() : scalar.bytes == 2 ? buffer.getShort() : buffer.getInt()) & mask;
        }
    }

    private ByteBuffer next(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            refill(bytes);
        }
        return buffer;
    }

    private void refill(int needed) throws IOException {
        offset = place();
        int kept = buffer.compact().position();
        int got = stream.readNBytes(buffer.array(), kept, (int) Math.min(BUFFER_BYTES, size - offset) - kept);
        buffer.position(kept + got).flip();
        context.progress().step(offset, size);
        if (buffer.remaining() < needed) {
            throw Malformed.endsEarly(location(size));
        }
    }
}
