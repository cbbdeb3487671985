package scenelens.format.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A file from some offset on, read by position. */
final class FileBytes implements ByteSource {
    /** The JDK reads through a native buffer as large as the request, and keeps it per thread. */
    private static final int MOST_PER_READ = 256 << 10;

    private final FileChannel channel;
    private final int skipped;
    private final long size;

    FileBytes(Path file, int skipped) throws IOException {
        this.channel = FileChannel.open(file);
        this.skipped = skipped;
        this.size = channel.size() - skipped;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long position, byte[] into, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            ByteBuffer part = ByteBuffer.wrap(into, offset + done, Math.min(length - done, MOST_PER_READ));
            int got = position < 0 ? -1 : channel.read(part, skipped + position + done);
            if (got < 0) {
                throw new FileException("byte " + (position + done) + ": the file ends early");
            }
            done += got;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
