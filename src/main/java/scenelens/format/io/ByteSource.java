package scenelens.format.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Bytes that any number of threads can read by position. A file is never mapped, so an exporter can rewrite it. */
public interface ByteSource extends Closeable {
    long size();

    /** Fills {@code length} bytes of {@code into} from {@code position}, or fails if the source ends before that. */
    void read(long position, byte[] into, int offset, int length) throws IOException;

    default byte[] bytes(long from, long to) throws IOException {
        byte[] bytes = new byte[Math.toIntExact(to - from)];
        read(from, bytes, 0, bytes.length);
        return bytes;
    }

    /** The first {@code most} bytes, or all if there are fewer. */
    default byte[] head(int most) throws IOException {
        return bytes(0, Math.min(most, size()));
    }

    /** The same of a file. */
    static byte[] head(Path file, int most) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(most);
        }
    }

    /** A stretch with a character for each byte, so that text in any encoding comes back as it was. */
    default String chars(long from, long to) throws IOException {
        return new String(bytes(from, to), StandardCharsets.ISO_8859_1);
    }

    static ByteSource of(Path file) throws IOException {
        return new FileBytes(file, 0);
    }

    static ByteSource of(byte[] bytes) {
        return new ByteSource() {
            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public void read(long position, byte[] into, int offset, int length) throws IOException {
                if (position < 0 || position + length > bytes.length) {
                    throw new FileException("byte " + bytes.length + ": the data ends early");
                }
                System.arraycopy(bytes, (int) position, into, offset, length);
            }

            @Override
            public void close() {}
        };
    }

    /** A text file as UTF-8 without a byte order mark. The mark, where there is one, wins over {@code encoding}. */
    static ByteSource ofText(Path file, Charset encoding, Limits limits) throws IOException {
        try (BOMInputStream in = withMark(file)) {
            Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding;
            if (charset.equals(StandardCharsets.UTF_8)) {
                return new FileBytes(file, in.hasBOM() ? in.getBOM().length() : 0);
            }
            Limits.check("the size of a text that is not UTF-8", Files.size(file), limits.inflatedBytes());
            return of(IOUtils.toByteArray(new InputStreamReader(in, charset), StandardCharsets.UTF_8));
        }
    }

    /** The file after its byte order mark, if it has one. */
    static BOMInputStream withMark(Path file) throws IOException {
        return BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }
}
