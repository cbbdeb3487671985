package scenelens.format.io;

import java.io.IOException;
import java.nio.charset.Charset;
import scenelens.work.Progress;

/** Lets a reader come back to its file for what few users ask for, instead of keeping that in memory. */
public record Rereading(FileStamp stamp, Charset encoding, Limits limits) {
    public static Rereading of(ReadContext context) throws IOException {
        return new Rereading(FileStamp.of(context.file()), context.encoding(), context.limits());
    }

    /** Fails if the file is no longer the one that was read. Findings were made the first time, and are dropped. */
    public ReadContext begin(Progress progress) throws IOException {
        stamp.requireUnchanged();
        return new ReadContext(stamp.file(), encoding, limits, progress, new FindingLog());
    }
}
