package scenelens.format.io;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A text cut into blocks that can be read in any order and on any thread. A block holds the lines that start in its
 * stretch of bytes, each whole up to {@link TextScanner#WHOLE_BYTES}, so memory does not depend on their length.
 */
public final class LineBlocks {
    private static final int BLOCK_BYTES = 64 << 10;

    private final ByteSource source;
    private final Path file;

    public LineBlocks(ByteSource source, Path file) {
        this.source = source;
        this.file = file;
    }

    public int count() {
        return (int) ((source.size() + BLOCK_BYTES - 1) / BLOCK_BYTES);
    }

    /** A scanner at the block's first line, which it calls line 1. */
    public TextScanner read(int block, FindingLog findings) throws IOException {
        // The byte before the block tells whether a line starts with it.
        int before = block == 0 ? 0 : 1;
        long position = (long) block * BLOCK_BYTES - before;
        int length = (int) Math.min(source.size() - position, before + BLOCK_BYTES + TextScanner.WHOLE_BYTES);
        byte[] bytes = new byte[length + TextScanner.PADDING];
        source.read(position, bytes, 0, length);
        TextScanner lines = new TextScanner(bytes, length, position, file, findings);
        lines.stopAt(Math.min(length, before + BLOCK_BYTES));
        if (before > 0) {
            lines.at = lines.lineEnd(0);
            lines.skipLine();
            lines.line = 1;
        }
        return lines;
    }
}
