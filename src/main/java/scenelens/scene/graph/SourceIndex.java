package scenelens.scene.graph;

import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Reference;

/** Leads from parts of an asset to the lines of its text file and back. May read the file, so not on the UI thread. */
public interface SourceIndex {
    /** For binary files, and for assets that an operation has changed. */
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
}
