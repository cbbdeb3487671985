package scenelens.format.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import scenelens.scene.graph.Origin;

/**
 * Tells whether a file is still the one that was opened.
 *
 * @param header the file's first bytes, where OpenVDB keeps an id that it draws anew for each write
 */
public record FileStamp(Path file, long size, FileTime modified, ByteBuffer header) implements Origin.Stamp {
    private static final int HEADER_BYTES = 57;

    public static FileStamp of(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return new FileStamp(
                file,
                attributes.size(),
                attributes.lastModifiedTime(),
                ByteBuffer.wrap(ByteSource.head(file, HEADER_BYTES)));
    }

    @Override
    public boolean isCurrent() throws IOException {
        return Files.isRegularFile(file) && equals(of(file));
    }

    public void requireUnchanged() throws IOException {
        if (!isCurrent()) {
            throw new FileException(file.getFileName() + " has changed or gone since it was opened. Open it again");
        }
    }
}
