package scenelens.format.vdb;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.work.Progress;

/** How an OpenVDB file stores its numbers and strings. */
final class Fields {
    private static final int MOST_TEXT_BYTES = 16 << 20;

    private Fields() {}

    static ByteCursor cursor(ByteSource source) {
        return new ByteCursor(source, ByteOrder.LITTLE_ENDIAN, Progress.NONE);
    }

    static double[] numbers(ByteCursor in, Scalar scalar, int count) throws IOException {
        int from = in.take(count * scalar.bytes());
        double[] values = new double[count];
        scalar.decode(in.buffer(), from, values, count);
        return values;
    }

    static String string(ByteCursor in) throws IOException {
        return text(in, in.readCount("bytes of text", 1));
    }

    static String text(ByteCursor in, int length) throws IOException {
        Limits.check("the length of a text", length, MOST_TEXT_BYTES);
        return new String(in.readBytes(length), StandardCharsets.UTF_8);
    }
}
