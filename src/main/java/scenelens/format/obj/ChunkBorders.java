package scenelens.format.obj;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.LongStream;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.TextScanner;
import scenelens.scene.Location;
import scenelens.util.Words;

/** Cuts a file into stretches of whole statements, so that each can be parsed on its own. */
final class ChunkBorders {
    private static final int WINDOW = 4096;

    private ChunkBorders() {}

    /** Each stretch's first byte, and the file's size at the end. */
    static long[] find(ByteSource source, int chunkBytes, Limits limits) throws IOException {
        LongStream.Builder borders = LongStream.builder().add(0);
        byte[] window = new byte[WINDOW];
        for (long border = 0; border < source.size(); ) {
            border = after(source, border + chunkBytes, window, limits);
            borders.add(border);
        }
        return borders.build().toArray();
    }

    /** The first place past {@code from} that follows a line end which no backslash continues. */
    private static long after(ByteSource source, long from, byte[] window, Limits limits) throws IOException {
        // Until a visible byte has been seen, the line may have ended in a backslash just before this place.
        boolean continued = true;
        boolean ended = false;
        for (long position = from; position < source.size(); position += WINDOW) {
            if (position - from > limits.lineBytes()) {
                throw FileException.at(
                        Location.atOffset(Path.of(""), from),
                        "a statement is longer than the limit of " + Words.bytes(limits.lineBytes()));
            }
            int length = (int) Math.min(WINDOW, source.size() - position);
            source.read(position, window, 0, length);
            for (int i = 0; i < length; i++) {
                byte c = window[i];
                if (TextScanner.isLineEnd(c)) {
                    ended = !continued;
                } else if (ended) {
                    return position + i;
                } else if (!TextScanner.isBlank(c)) {
                    continued = c == '\\';
                }
            }
        }
        return source.size();
    }
}
