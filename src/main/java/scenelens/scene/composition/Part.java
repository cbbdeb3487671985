package scenelens.scene.composition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.Stated;
import scenelens.scene.reference.Reference;
import scenelens.work.Progress;

/** Something that layers have opinions on. A node that stands for one states it; not every part has a node. */
public interface Part extends Stated {
    String name();

    /** As the file's format writes it. */
    String path();

    /** A few words for the tree: its type, and how it is put together. */
    String summary();

    /** Its node, which the asset may not have. */
    Reference reference();

    @Nullable
    Part parent();

    List<? extends Part> parts();

    /** Those that bear on it: its ancestors', its own, then those below it up to {@code most}. */
    List<Choice> choices(int most, Progress progress);

    /** Where it is defined. May read files, so not on the UI thread. */
    @Nullable
    Location location();

    /**
     * The part's own description, then each property. May read files, so not on the UI thread.
     *
     * @param seconds null for the start
     */
    List<Resolved> resolve(@Nullable Double seconds, Progress progress);
}
