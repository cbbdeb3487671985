package scenelens.format.gltf;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import scenelens.format.io.FileException;

/** Reads the counts at the start of a Draco stream, for which the decoder would allocate unchecked. */
final class DracoHeader {
    private static final String MAGIC = "DRACO";
    private static final int POINT_CLOUD = 0;
    private static final int SEQUENTIAL = 0;
    private static final int HAS_METADATA = 0x8000;
    private static final int GEOMETRY_AT = 7;

    private DracoHeader() {}

    /** Whether a stream, whose header is whole, has a cloud of points in a k-d tree. */
    static boolean isKdTree(byte[] stream) {
        return stream[GEOMETRY_AT] == POINT_CLOUD && stream[GEOMETRY_AT + 1] != SEQUENTIAL;
    }

    /** The number of corners or of points, whichever is greater. */
    static long elements(byte[] stream) throws FileException {
        ByteBuffer in = ByteBuffer.wrap(stream).order(ByteOrder.LITTLE_ENDIAN);
        try {
            byte[] magic = new byte[MAGIC.length()];
            in.get(magic);
            if (!MAGIC.equals(new String(magic, StandardCharsets.US_ASCII))) {
                throw new FileException("it does not start with " + MAGIC);
            }
            int major = in.get();
            int minor = in.get();
            if (major < 1 || major > 2) {
                throw new FileException("its version, " + major + "." + minor + ", is unknown");
            }
            boolean compact = major == 2 && minor >= 2;
            int geometry = in.get();
            int method = in.get();
            if ((in.getShort() & HAS_METADATA) != 0) {
                skipMetadata(in);
            }
            if (geometry == POINT_CLOUD) {
                return count(in, false);
            } else if (method == SEQUENTIAL) {
                return Math.max(3 * count(in, compact), count(in, compact));
            }
            in.get(); // The kind of traversal.
            if (!compact) {
                count(in, major == 2); // New vertices.
            }
            return Math.max(count(in, major == 2), 3 * count(in, major == 2));
        } catch (BufferUnderflowException e) {
            throw new FileException("it ends early", e);
        }
    }

    /** Some tables of attributes, each after its id, and one of the geometry. */
    private static void skipMetadata(ByteBuffer in) throws FileException {
        for (long attributes = count(in, true); attributes > 0; attributes--) {
            count(in, true);
            skipTable(in);
        }
        skipTable(in);
    }

    /** Named values, then named tables, depth first. */
    private static void skipTable(ByteBuffer in) throws FileException {
        long pending = 0;
        while (true) {
            for (long entries = count(in, true); entries > 0; entries--) {
                skip(in, Byte.toUnsignedInt(in.get()));
                skip(in, count(in, true));
            }
            pending += count(in, true);
            if (pending-- == 0) {
                return;
            }
            skip(in, Byte.toUnsignedInt(in.get()));
        }
    }

    private static void skip(ByteBuffer in, long bytes) {
        if (bytes > in.remaining()) {
            throw new BufferUnderflowException();
        }
        in.position(in.position() + (int) bytes);
    }

    private static long count(ByteBuffer in, boolean varint) throws FileException {
        return Integer.toUnsignedLong(varint ? Compression.varint(in) : in.getInt());
    }
}
