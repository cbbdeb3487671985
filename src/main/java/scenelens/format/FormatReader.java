package scenelens.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import scenelens.format.io.ReadContext;
import scenelens.option.Option;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/**
 * Reads one format. Mark an implementation {@code @AutoService(FormatReader.class)}. Every reader is instantiated at
 * each start, so keep the class light and the parser in another.
 */
public interface FormatReader {
    /** What people call the format, for file choosers. */
    String title();

    /** In lower case, without the dot. */
    List<String> extensions();

    /** Whether a file's first bytes, up to 512 of them, prove it to be of this format whatever its name. */
    default boolean recognises(ByteBuffer head) {
        return false;
    }

    /** Whether other kinds of file commonly have this extension too, so that a folder search needs {@link #recognises}. */
    default boolean sharesExtension(String extension) {
        return false;
    }

    /** What the user may choose before reading, which every command takes as flags. */
    default List<Option<?>> readOptions() {
        return List.of();
    }

    /** Reads what can be read, and reports the rest to {@link ReadContext#findings()}. */
    Asset read(ReadContext context) throws IOException;

    /** The key of this format's section in {@code info --json}. */
    String family();

    /** Whether that section has the totals of the strands. */
    default boolean describesStrands() {
        return false;
    }

    /** That section for an asset that this reader made: strings, numbers, booleans, arrays, lists and ordered maps. */
    Map<String, Object> describe(Asset asset, Progress progress) throws IOException;
}
