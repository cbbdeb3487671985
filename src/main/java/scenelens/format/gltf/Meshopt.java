package scenelens.format.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import scenelens.format.io.FileException;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * How a buffer view is compressed with {@code KHR_meshopt_compression}, or with the {@code EXT_} that it extends. The
 * bitstreams are those of that specification's appendices.
 *
 * @param stride the bytes of each of the {@code count} decoded elements
 */
record Meshopt(String mode, String filter, int count, int stride) {
    /** At best, one byte says that four bytes of 256 elements do not change. */
    private static final int BEST_RATIO = 1024;

    static Meshopt of(JsonNode extension) {
        return new Meshopt(
                extension.path("mode").asText(),
                extension.path("filter").asText("NONE"),
                extension.path("count").asInt(),
                extension.path("byteStride").asInt());
    }

    long decodedBytes() {
        return (long) count * stride;
    }

    /** The caller has held {@link #decodedBytes} against its limit. Moves the position of {@code packed}. */
    ByteBuffer decode(ByteBuffer packed, Progress progress) throws FileException {
        boolean attributes = mode.equals("ATTRIBUTES");
        boolean triangles = mode.equals("TRIANGLES");
        if (!attributes && !triangles && !mode.equals("INDICES")) {
            throw new FileException("the mode " + Words.quoted(mode) + " is unknown");
        } else if (attributes ? stride < 4 || stride > 256 || stride % 4 != 0 : stride != 2 && stride != 4) {
            throw new FileException("the mode " + mode + " does not allow a stride of " + stride);
        } else if (!attributes && !filter.equals("NONE")) {
            throw new FileException("the mode " + mode + " allows no filter");
        } else if (count < 0 || (triangles && count % 3 != 0) || decodedBytes() > (long) BEST_RATIO * packed.limit()) {
            throw new FileException(
                    Words.count(packed.limit(), "byte") + " cannot hold a count of " + Words.grouped(count));
        }
        ByteBuffer decoded = ByteBuffer.allocate(count * stride).order(ByteOrder.LITTLE_ENDIAN);
        try {
            if (attributes) {
                MeshoptAttributes.decode(packed, decoded, stride, progress);
                MeshoptFilters.apply(filter, decoded, stride);
            } else if (triangles) {
                MeshoptIndices.triangles(packed, decoded, stride, progress);
            } else {
                MeshoptIndices.sequence(packed, decoded, stride, progress);
            }
        } catch (BufferUnderflowException e) {
            throw new FileException("it ends early", e);
        }
        if (packed.hasRemaining()) {
            throw new FileException("it has " + Words.count(packed.remaining(), "byte") + " too many");
        }
        return decoded.rewind();
    }

    /** Reads the first byte, which must be within a range. */
    static int header(ByteBuffer packed, int lowest, int highest) throws FileException {
        int header = Byte.toUnsignedInt(packed.get());
        if (header < lowest || header > highest) {
            throw new FileException("it starts with byte " + header + ", which is no known version of its mode");
        }
        return header;
    }

    /** Takes the last bytes off a stream, and returns them. */
    static ByteBuffer tail(ByteBuffer packed, int bytes) {
        if (bytes > packed.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer tail = packed.slice(packed.limit() - bytes, bytes).order(ByteOrder.LITTLE_ENDIAN);
        packed.limit(packed.limit() - bytes);
        return tail;
    }

    /** Undoes the zigzag code, in which 0, 1, 2, 3 stand for 0, -1, 1, -2. */
    static int signed(int zigzag) {
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }
}
