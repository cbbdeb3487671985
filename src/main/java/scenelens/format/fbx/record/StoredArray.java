package scenelens.format.fbx.record;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.work.Progress;

/**
 * An array in a binary file, read and inflated in pieces, so that it is never in memory in the file's type too.
 *
 * @param type the file's letter for its numbers
 * @param offset of its first byte
 * @param length in bytes, as stored
 */
record StoredArray(
        ByteSource source,
        ByteOrder order,
        char type,
        int size,
        boolean deflated,
        long offset,
        int length,
        Progress progress)
        implements Numbers {
    private static final int CHUNK_NUMBERS = 8192;
    private static final int INPUT_BYTES = 64 << 10;

    /** In bytes; 0 for a letter that is no array's. */
    static int width(int type) {
        return switch (type) {
            case 'b', 'c' -> 1;
            case 'i', 'f' -> 4;
            case 'l', 'd' -> 8;
            default -> 0;
        };
    }

    @Override
    public void read(Sink sink) throws IOException {
        double[] chunk = new double[Math.min(size, CHUNK_NUMBERS)];
        ByteBuffer bytes = ByteBuffer.allocate(chunk.length * width(type)).order(order);
        byte[] input = new byte[deflated ? Math.min(length, INPUT_BYTES) : 0];
        Inflater inflater = new Inflater();
        try {
            for (int first = 0, count, used = 0; first < size; first += count) {
                progress.checkCancelled();
                count = Math.min(size - first, chunk.length);
                int wanted = count * width(type);
                if (!deflated) {
                    source.read(offset + (long) first * width(type), bytes.array(), 0, wanted);
                }
                for (int done = 0; deflated && done < wanted; ) {
                    if (inflater.needsInput() && used < length) {
                        int part = Math.min(length - used, input.length);
                        source.read(offset + used, input, 0, part);
                        inflater.setInput(input, 0, part);
                        used += part;
                    }
                    int got = inflater.inflate(bytes.array(), done, wanted - done);
                    if (got == 0 && (!inflater.needsInput() || used == length)) {
                        throw new DataFormatException();
                    }
                    done += got;
                }
                widen(bytes, chunk, count);
                sink.take(chunk, count, first);
            }
        } catch (DataFormatException e) {
            throw new FileException("byte " + offset + ": a compressed array cannot be unpacked", e);
        } finally {
            inflater.end();
        }
    }

    @Override
    public double[] first(int most) throws IOException {
        return new StoredArray(source, order, type, Math.min(most, size), deflated, offset, length, progress).doubles();
    }

    private void widen(ByteBuffer bytes, double[] into, int count) {
        switch (type) {
            case 'd' -> bytes.asDoubleBuffer().get(into, 0, count);
            case 'i' -> {
                for (int i = 0; i < count; i++) {
                    into[i] = bytes.getInt(4 * i);
                }
            }
            default -> {
                for (int i = 0; i < count; i++) {
                    into[i] = type == 'f'
                            ? bytes.getFloat(4 * i)
                            : type == 'l' ? (double) bytes.getLong(8 * i) : bytes.get(i);
                }
            }
        }
    }
}
