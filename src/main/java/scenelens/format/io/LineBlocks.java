package scenelens.format.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * A text cut into blocks that can be read in any order and on any thread. A block holds the lines that start in its
 * stretch of bytes. Lines end in LF, CR LF or CR, and memory does not depend on their length.
 */
public final class LineBlocks {
    /** A line is whole up to this many bytes; a longer one may be cut. */
    public static final int WHOLE_LINE_BYTES = 4096;

    private static final int BLOCK_BYTES = 64 << 10;

    private final ByteSource source;

    public LineBlocks(ByteSource source) {
        this.source = source;
    }

    public int count() {
        return (int) ((source.size() + BLOCK_BYTES - 1) / BLOCK_BYTES);
    }

    public Lines read(int block) throws IOException {
        // The byte before the block tells whether a line starts with it.
        int before = block == 0 ? 0 : 1;
        long position = (long) block * BLOCK_BYTES - before;
        int length = (int) Math.min(source.size() - position, before + BLOCK_BYTES + WHOLE_LINE_BYTES);
        byte[] bytes = new byte[length + 2];
        source.read(position, bytes, 0, length);
        bytes[length] = '\n';
        Lines lines = new Lines(bytes, Math.min(length, before + BLOCK_BYTES));
        if (before > 0) {
            lines.next();
        }
        return lines;
    }

    /** Steps through one block's lines. The byte at {@link #end()} is always a CR or LF. */
    public static final class Lines {
        private final byte[] bytes;
        private final int limit;
        private int start;
        private int end;
        private int following;

        private Lines(byte[] bytes, int limit) {
            this.bytes = bytes;
            this.limit = limit;
        }

        /** Moves to the next line, if there is one. */
        public boolean next() {
            if (following >= limit) {
                return false;
            }
            start = following;
            int at = start;
            while (bytes[at] > '\r' || (bytes[at] != '\n' && bytes[at] != '\r')) {
                at++;
            }
            end = at;
            following = at + (bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1);
            return true;
        }

        public byte[] bytes() {
            return bytes;
        }

        public int start() {
            return start;
        }

        public int end() {
            return end;
        }

        /** The line, or its first {@code mostBytes} and an ellipsis. */
        public String text(int mostBytes) {
            return new String(bytes, start, Math.min(end - start, mostBytes), StandardCharsets.UTF_8)
                    + (end - start > mostBytes ? "\u2026" : "");
        }
    }
}
