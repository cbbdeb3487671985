package scenelens.format.osg.stream;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Scalar;
import scenelens.work.Progress;

/** A {@code .osgb} that is being written, little-endian. */
public final class BinaryFile implements FileOutput, Flushable {
    private final OutputStream out;
    private final Progress progress;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

    public BinaryFile(OutputStream out, Progress progress) {
        this.out = out;
        this.progress = progress;
    }

    @Override
    public void flag(boolean value) throws IOException {
        room().put((byte) (value ? 1 : 0));
    }

    @Override
    public void integer(int value) throws IOException {
        room().putInt(value);
    }

    @Override
    public void mask(int value) throws IOException {
        integer(value);
    }

    @Override
    public void real(double value, boolean wide) throws IOException {
        if (wide) {
            room().putDouble(value);
        } else {
            room().putFloat((float) value);
        }
    }

    @Override
    public void string(String value) throws IOException {
        bytes(value.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void word(String value) throws IOException {
        string(value);
    }

    @Override
    public void constant(Constants constants, String word) throws IOException {
        integer(Objects.requireNonNull(constants.value(word), word));
    }

    /** A count and that many bytes. */
    void bytes(byte[] bytes) throws IOException {
        integer(bytes.length);
        for (int done = 0, part; done < bytes.length; done += part) {
            part = Math.min(bytes.length - done, room().remaining());
            buffer.put(bytes, done, part);
        }
    }

    @Override
    public void elements(OsgArray array) throws IOException {
        Scalar scalar = array.type().scalar();
        int[] indices = array.indices();
        for (int row = 0, rows = array.rows(); row < rows; row++) {
            if (indices == null) {
                for (int c = 0; c < array.type().components(); c++) {
                    real(array.get(row, c), scalar == Scalar.DOUBLE);
                }
            } else {
                // Little-endian, so a narrower integer is the start of the wider one.
                room().putInt(indices[row]).position(buffer.position() - Integer.BYTES + scalar.bytes);
            }
        }
    }

    @Override
    public void flush() throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
        progress.checkCancelled();
    }

    private ByteBuffer room() throws IOException {
        if (buffer.remaining() < Long.BYTES) {
            flush();
        }
        return buffer;
    }
}
