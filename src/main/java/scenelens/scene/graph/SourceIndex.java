package scenelens.scene.graph;

import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.reference.Reference;
import scenelens.work.Progress;

/** Leads from parts of an asset to the lines of its text file and back. May read the file, so not on the UI thread. */
public interface SourceIndex {
    /** For assets that no line leads to. */
    SourceIndex NONE = new SourceIndex() {
        @Override
        public long line(Reference reference) {
            return 0;
        }

        @Override
        public @Nullable Reference at(long line) {
            return null;
        }
    };

    /** The line, from 1, that defines the first thing that the reference names; 0 if unknown. */
    long line(Reference reference);

    /** What a line defines, if anything. */
    @Nullable
    Reference at(long line);

    /**
     * What to show in place of a file that has no lines worth reading; null for any other. Made once. Its rows are no
     * lines of the file, so {@link #line} and {@link #at} know nothing of them. An index that stands in front of
     * another does the same to that one's {@link Listing#links}.
     *
     * @throws java.io.UncheckedIOException if the file has changed or cannot be read
     */
    default @Nullable Listing listing(Progress progress) {
        return null;
    }

    /** Where the asset is defined in several files: the place of the first thing that the reference names. */
    default @Nullable Location locate(Reference reference) {
        return null;
    }
}
