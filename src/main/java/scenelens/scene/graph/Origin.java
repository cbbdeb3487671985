package scenelens.scene.graph;

import java.io.IOException;
import java.nio.charset.Charset;
import scenelens.option.Settings;

/**
 * The file that an asset came from, which a save patches.
 *
 * @param asRead the asset before any edit
 * @param encoding of the text, where it has no byte order mark
 * @param options what the user chose for the reading, which a reload keeps
 */
public record Origin(Asset asRead, Charset encoding, Settings options, Stamp stamp) {
    /** The state of the file when it was read. */
    public interface Stamp {
        /** Whether the file is still there and still the same. */
        boolean isCurrent() throws IOException;
    }
}
