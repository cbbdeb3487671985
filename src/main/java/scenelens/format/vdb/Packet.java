package scenelens.format.vdb;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import scenelens.scene.grid.IndexBox;

/** Bytes that grow as numbers and strings are put at their end, in the form that {@link Fields} reads. */
final class Packet {
    private ByteBuffer buffer = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    Packet putByte(int value) {
        room(1).put((byte) value);
        return this;
    }

    Packet putInt(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    Packet putLongs(long... values) {
        for (long value : values) {
            room(Long.BYTES).putLong(value);
        }
        return this;
    }

    Packet putString(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return putInt(bytes.length).put(bytes);
    }

    /** The lowest voxel of a node or leaf. */
    Packet putOrigin(IndexBox region) {
        return putInt(region.minX()).putInt(region.minY()).putInt(region.minZ());
    }

    Packet put(byte[] bytes) {
        return put(bytes, 0, bytes.length);
    }

    Packet put(byte[] bytes, int from, int length) {
        room(length).put(bytes, from, length);
        return this;
    }

    Packet put(Scalar scalar, double... numbers) {
        return put(scalar, numbers, 0, numbers.length);
    }

    Packet put(Scalar scalar, double[] numbers, int from, int count) {
        ByteBuffer into = room(count * scalar.bytes());
        for (int at = from; at < from + count; at++) {
            scalar.encode(numbers[at], into);
        }
        return this;
    }

    int size() {
        return buffer.position();
    }

    byte[] toArray() {
        return Arrays.copyOf(buffer.array(), size());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            int needed = Math.addExact(size(), bytes);
            buffer = ByteBuffer.allocate(Math.max(needed, 2 * size()))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(buffer.flip());
        }
        return buffer;
    }
}
