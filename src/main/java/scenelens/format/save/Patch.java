package scenelens.format.save;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;

/** Copies bytes to a stream, and replaces some stretches on the way, in ascending order. Closing copies the rest. */
public final class Patch implements Closeable {
    private static final int CONTEXT_BYTES = 80;
    private static final int MOST_SHOWN_BYTES = 1200;

    private final ByteSource source;
    private final OutputStream out;
    private final @Nullable Path text;
    private final ChangeLog log;
    private final byte[] block = new byte[1 << 16];
    private long position;
    private long line = 1;

    /** {@code text} is the file whose changed lines go to the log; null for binary data. Closing closes the stream alone. */
    Patch(ByteSource source, OutputStream out, @Nullable Path text, ChangeLog log) {
        this.source = source;
        this.out = out;
        this.text = text;
        this.log = log;
    }

    public static Patch ofBinary(ByteSource source, OutputStream out) {
        return new Patch(source, out, null, new ChangeLog());
    }

    public ByteSource source() {
        return source;
    }

    /** As {@link ByteSource#chars}. */
    public String chars(long from, long to) throws IOException {
        return source.chars(from, to);
    }

    /** Text as {@link #chars} would give it. */
    public static String asChars(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    /** Takes characters that each stand for a byte. */
    public void replace(long from, long to, String chars) throws IOException {
        replace(from, to, chars.getBytes(StandardCharsets.ISO_8859_1));
    }

    public void replace(long from, long to, byte[] bytes) throws IOException {
        advance(from, out);
        if (text != null && log.count()) {
            log.add(shown(text, from, to, bytes));
        }
        advance(to, OutputStream.nullOutputStream());
        out.write(bytes);
    }

    @Override
    public void close() throws IOException {
        try (out) {
            advance(source.size(), out);
        }
    }

    private void advance(long to, OutputStream into) throws IOException {
        if (to < position) {
            throw new IllegalStateException("edits out of order at byte " + to);
        }
        while (position < to) {
            int length = (int) Math.min(block.length, to - position);
            source.read(position, block, 0, length);
            into.write(block, 0, length);
            for (int i = 0; text != null && !log.isFull() && i < length; i++) {
                line += block[i] == '\n' ? 1 : 0;
            }
            position += length;
        }
    }

    private ChangedLines shown(Path file, long from, long to, byte[] bytes) throws IOException {
        String before = chars(Math.max(0, from - CONTEXT_BYTES), from);
        String lead = before.substring(before.lastIndexOf('\n') + 1);
        String removed = lead + chars(from, Math.min(to, from + MOST_SHOWN_BYTES));
        String added =
                lead + new String(bytes, 0, Math.min(bytes.length, MOST_SHOWN_BYTES), StandardCharsets.ISO_8859_1);
        boolean wholeLines = Stream.of(removed, added).allMatch(part -> part.isEmpty() || part.endsWith("\n"));
        String rest = wholeLines
                ? ""
                : chars(to, Math.min(source.size(), to + CONTEXT_BYTES))
                        .lines()
                        .findFirst()
                        .orElse("");
        return new ChangedLines(file, line, lines(removed, to - from, rest), lines(added, bytes.length, rest));
    }

    private static List<String> lines(String start, long length, String rest) {
        String chars = start + (length > MOST_SHOWN_BYTES ? " ..." : rest);
        return new String(chars.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }
}
