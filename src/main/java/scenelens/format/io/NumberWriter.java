package scenelens.format.io;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import scenelens.scene.shape.DataArray;

/** Buffered UTF-8 text whose numbers read back exactly, in any locale. For one thread at a time. */
public final class NumberWriter implements Closeable {
    private static final int LONGEST_NUMBER = 32;
    private static final long MILLION = 1_000_000;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int size;

    /** Closing this writer closes {@code out}. */
    public NumberWriter(OutputStream out) {
        this.out = out;
    }

    public NumberWriter text(String text) throws IOException {
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            ascii((char) b);
        }
        return this;
    }

    public NumberWriter ascii(char c) throws IOException {
        reserve();
        buffer[size++] = (byte) c;
        return this;
    }

    public NumberWriter integer(long value) throws IOException {
        reserve();
        size = NumberOutput.outputLong(value, buffer, size);
        return this;
    }

    /** Few digits that give this float back; {@code nan}, {@code inf} and {@code -inf} as C spells them. */
    public NumberWriter number(float value) throws IOException {
        // Most numbers came from a text with six decimals, and those need no search for their digits.
        long millionths = Math.round(Math.abs(value) * 1e6);
        if (Math.abs(value) < 8 && (float) (millionths / 1e6) == Math.abs(value)) {
            return fixed(Math.copySign(1, value) < 0, millionths);
        }
        return Float.isFinite(value) ? digits(NumberOutput.toString(value, true)) : number((double) value);
    }

    /** The fewest digits that give this double back. */
    public NumberWriter number(double value) throws IOException {
        if (Double.isFinite(value)) {
            return digits(NumberOutput.toString(value, true));
        }
        return text(Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf");
    }

    /** One value of an array, at the array's own precision. */
    public NumberWriter number(DataArray array, int row, int component) throws IOException {
        double value = array.get(row, component);
        return array.isDouble() ? number(value) : number((float) value);
    }

    public void flush() throws IOException {
        out.write(buffer, 0, size);
        size = 0;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }

    private NumberWriter digits(String digits) throws IOException {
        return text(digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits);
    }

    private NumberWriter fixed(boolean negative, long millionths) throws IOException {
        reserve();
        if (negative) {
            buffer[size++] = '-';
        }
        buffer[size++] = (byte) ('0' + millionths / MILLION);
        int rest = (int) (millionths % MILLION);
        if (rest > 0) {
            buffer[size++] = '.';
        }
        for (; rest > 0; rest = rest % 100_000 * 10) {
            buffer[size++] = (byte) ('0' + rest / 100_000);
        }
        return this;
    }

    private void reserve() throws IOException {
        if (size > buffer.length - LONGEST_NUMBER) {
            flush();
        }
    }
}
