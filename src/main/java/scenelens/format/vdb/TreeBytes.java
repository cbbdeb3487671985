package scenelens.format.vdb;

import java.io.IOException;
import java.io.OutputStream;
import scenelens.work.Progress;

/** A tree as a file holds it: its topology, then its leaves' buffers. */
interface TreeBytes {
    /** As a descriptor names it, with any {@code _HalfFloat}. */
    String type();

    /** The compression flags. */
    int flags();

    long topologyBytes();

    long leafBytes();

    void writeTo(OutputStream out, Progress progress) throws IOException;
}
