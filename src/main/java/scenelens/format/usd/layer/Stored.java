package scenelens.format.usd.layer;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;

/** Bytes that can be come back to: a file, a stretch of a package, or a copy in memory. For any thread. */
@FunctionalInterface
interface Stored {
    /** Fails if the file has changed since it was first opened. */
    ByteSource open() throws IOException;

    static Stored of(byte[] bytes) {
        return () -> ByteSource.of(bytes);
    }

    default Stored slice(long offset, long size) {
        return () -> {
            ByteSource whole = open();
            return new Slice(whole, offset, size, whole);
        };
    }

    /** The first {@code most} bytes, or all if there are fewer. */
    default byte[] first(int most) throws IOException {
        try (ByteSource source = open()) {
            return source.head(most);
        }
    }

    /** A stretch of another source, and what closing it closes. */
    record Slice(ByteSource whole, long offset, long size, Closeable owned) implements ByteSource {
        @Override
        public void read(long position, byte[] into, int at, int length) throws IOException {
            if (position < 0 || position + length > size) {
                throw new FileException("byte " + size + ": the data ends early");
            }
            whole.read(offset + position, into, at, length);
        }

        @Override
        public void close() throws IOException {
            owned.close();
        }
    }

    /** A file that stays open while its stage is being read, and after that is opened for each use. */
    final class OnDisk implements Stored, Closeable {
        private final FileStamp stamp;
        private volatile @Nullable ByteSource held;

        OnDisk(Path file) throws IOException {
            stamp = FileStamp.of(file);
            held = ByteSource.of(file);
        }

        @Override
        public ByteSource open() throws IOException {
            ByteSource source = held;
            if (source != null) {
                return new Slice(source, 0, source.size(), () -> {});
            }
            stamp.requireUnchanged();
            return ByteSource.of(stamp.file());
        }

        @Override
        public void close() throws IOException {
            ByteSource source = held;
            held = null;
            IOUtils.close(source);
        }
    }
}
