package scenelens.scene.composition;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.Location;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;

/**
 * What an asset states if its file is put together from layers that override each other. Safe on any thread.
 *
 * <p>Its locations are those of the text that is shown for a layer, which for a binary or packed one is {@link #lines}.
 */
public interface Composition extends Stated {
    /** The opened file first, then the others in the order in which they were met. */
    List<LayerUse> layers();

    /** The part that a reference names or lies in; the part above all others if there is none. */
    Part partOf(Asset asset, Reference reference);

    /** The part with that {@link Part#path}, if any. */
    @Nullable
    Part find(String path);

    /** What can be switched for the whole file. */
    List<Choice.Switch> switches();

    /** The reading's options with every {@link Choice} back at what the file says. */
    Settings asAuthored();

    /** The lines that stand for a layer or a package; null if the file's own text serves. May read the file. */
    @Nullable
    List<String> lines(Path file) throws IOException;

    /** The first part that a line has an opinion on, if any. Searches all parts, so not on the UI thread. */
    @Nullable
    Part partAt(Location location);

    static @Nullable Composition of(Asset asset) {
        return asset.stated() instanceof Composition composition ? composition : null;
    }
}
