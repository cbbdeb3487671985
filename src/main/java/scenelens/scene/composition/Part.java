package scenelens.scene.composition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.work.Progress;

/** Something that layers have opinions on, whether or not the asset has a node for it. */
public interface Part {
    String name();

    /** As the file's format writes it. */
    String path();

    /** A few words for the tree: its type, and how it is put together. */
    String summary();

    @Nullable
    Part parent();

    List<? extends Part> parts();

    List<Choice> choices();

    /**
     * The part's own description, then each property. May read files, so not on the UI thread.
     *
     * @param seconds null for the start
     */
    List<Resolved> resolve(@Nullable Double seconds, Progress progress);
}
