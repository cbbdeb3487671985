package scenelens.format.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import scenelens.option.Settings;
import scenelens.work.Progress;

/**
 * What a reader works with.
 *
 * @param encoding of text files that have no byte order mark
 * @param options what the user has chosen among the readers' options
 */
public record ReadContext(
        Path file, Charset encoding, Limits limits, Progress progress, FindingLog findings, Settings options) {
    public ReadContext(Path file, Charset encoding, Limits limits, Progress progress, FindingLog findings) {
        this(file, encoding, limits, progress, findings, Settings.DEFAULTS);
    }

    public static ReadContext of(Path file, Charset encoding, Progress progress) {
        return new ReadContext(file, encoding, Limits.DEFAULT, progress, new FindingLog());
    }

    /** The file as {@link ByteSource#ofText} gives it. */
    public ByteSource openText() throws IOException {
        return ByteSource.ofText(file, encoding, limits);
    }
}
