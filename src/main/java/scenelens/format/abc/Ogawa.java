package scenelens.format.abc;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;

/**
 * Alembic's container: a tree of groups and blocks of data. A <i>link</i> is the offset of either, with the top bit set
 * for data; offset 0 is empty.
 */
final class Ogawa {
    static final String MAGIC = "Ogawa";
    private static final int HEADER_BYTES = 16;

    private final ByteSource source;

    /** Something that the format forbids. Reading goes on with the next object. */
    static final class Malformed extends IOException {
        private static final long serialVersionUID = 1;
        final long offset;
        final String reason;

        Malformed(long link, String reason) {
            super("byte " + offset(link) + ": " + reason);
            this.offset = offset(link);
            this.reason = reason;
        }
    }

    Ogawa(ByteSource source) {
        this.source = source;
    }

    static long offset(long link) {
        return link & Long.MAX_VALUE;
    }

    long size() {
        return source.size();
    }

    long root() throws IOException {
        ByteBuffer header = bytes(0, HEADER_BYTES);
        if (header.get(MAGIC.length()) == 0) {
            throw new FileException(
                    "the program that wrote it did not finish, so it has no table of contents. Export it again");
        } else if (header.get(6) != 0 || header.get(7) != 1) {
            throw new FileException("its Ogawa container is not of version 1, the only one known");
        }
        return header.getLong(8);
    }

    long[] group(long link) throws IOException {
        if (link < 0) {
            throw new Malformed(link, "data stands where a group belongs");
        }
        long[] links = new long[length(link, Long.BYTES)];
        bytes(link + Long.BYTES, links.length * Long.BYTES).asLongBuffer().get(links);
        for (long child : links) {
            if (offset(child) > size() - Long.BYTES) {
                throw new Malformed(link, "a group leads beyond the end of the file");
            }
        }
        return links;
    }

    int dataSize(long link) throws IOException {
        if (link >= 0) {
            throw new Malformed(link, "a group stands where data belongs");
        }
        return length(offset(link), 1);
    }

    ByteBuffer data(long link) throws IOException {
        return bytes(offset(link) + Long.BYTES, dataSize(link));
    }

    private int length(long offset, int bytesEach) throws IOException {
        if (offset == 0) {
            return 0;
        }
        long count = bytes(offset, Long.BYTES).getLong();
        if (count < 0 || count > (size() - offset - Long.BYTES) / bytesEach) {
            throw new Malformed(offset, "a block is longer than the rest of the file");
        }
        Limits.check("the size of one block", count * bytesEach, Limits.DEFAULT.inflatedBytes());
        return (int) count;
    }

    private ByteBuffer bytes(long offset, int length) throws IOException {
        if (offset > size() - length) {
            throw new Malformed(size(), "the file ends early");
        }
        return ByteBuffer.wrap(source.bytes(offset, offset + length)).order(ByteOrder.LITTLE_ENDIAN);
    }
}
