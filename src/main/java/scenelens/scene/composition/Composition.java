package scenelens.scene.composition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;

/** What an asset states if its file is put together from layers that override each other. Safe on any thread. */
public interface Composition extends Stated {
    /** The opened file first, then the others in the order in which they were met. */
    List<LayerUse> layers();

    /** The part above all others. Its choices are those for the whole file. */
    Part root();

    /** The part that a reference names or lies in; the root if there is none. */
    Part partOf(Asset asset, Reference reference);

    /** The reading's options with every {@link Choice} back at what the file says. */
    Settings asAuthored();

    static @Nullable Composition of(Asset asset) {
        return asset.stated() instanceof Composition composition ? composition : null;
    }
}
