package scenelens.format.io;

import java.nio.charset.Charset;
import java.nio.file.Path;
import scenelens.work.Progress;

/**
 * What a reader works with.
 *
 * @param encoding of text files that have no byte order mark
 */
public record ReadContext(Path file, Charset encoding, Limits limits, Progress progress, FindingLog findings) {
    public static ReadContext of(Path file, Charset encoding, Progress progress) {
        return new ReadContext(file, encoding, Limits.DEFAULT, progress, new FindingLog());
    }

    public ReadContext withOutsideBuffers(boolean allowed) {
        return new ReadContext(file, encoding, limits.withOutsideBuffers(allowed), progress, findings);
    }
}
