package scenelens.format.usd.layer;

import java.io.IOException;
import java.nio.ByteOrder;
import org.apache.commons.io.function.IOFunction;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.work.Progress;

/**
 * A crate's bytes, and the version that says how to read them.
 *
 * @param version a byte each for major, minor and patch: 0.8.0 is {@code 0x000800}
 */
record CrateFile(Stored stored, int version, Limits limits) {
    /** Values lie between arrays, so what follows one is seldom wanted. */
    private static final int READ_AHEAD = 512;

    static ByteCursor cursor(ByteSource source, Progress progress) {
        return new ByteCursor(source, ByteOrder.LITTLE_ENDIAN, progress).readingAhead(READ_AHEAD);
    }

    /** Whether the version is 0.{@code minor} or later. */
    boolean since(int minor) {
        return version >= minor << 8;
    }

    /** Reads something after the layer itself has been read. */
    <T> T read(IOFunction<ByteCursor, T> reader) throws IOException {
        try (ByteSource source = stored.open()) {
            return reader.apply(cursor(source, Progress.NONE));
        }
    }

    /** Moves to an array's first element, and gives the number of them. */
    long arrayCount(ByteCursor in, long offset) throws IOException {
        in.seek(since(5) ? offset : offset + Integer.BYTES);
        return since(7) ? in.readLong() : in.readUnsignedInt();
    }
}
