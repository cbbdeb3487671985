package scenelens.image;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import scenelens.scene.material.TextureImage;

/** The bytes of an image file, on disk or inside a scene file. */
sealed interface ImageFile {
    long size() throws IOException;

    /** A copy of the first bytes, or of all if there are fewer. */
    byte[] first(int most) throws IOException;

    /** The same, as a little-endian buffer. */
    default ByteBuffer head(int most) throws IOException {
        return littleEndian(first(most));
    }

    ImageInputStream open() throws IOException;

    /** A copy of all the bytes, as a little-endian buffer. */
    default ByteBuffer whole() throws IOException {
        return littleEndian(copy());
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A copy of all the bytes. */
    default byte[] copy() throws IOException {
        if (size() > Integer.MAX_VALUE - 8) {
            throw ImageException.unsupported("an image file of more than 2 GiB");
        }
        return first((int) size());
    }

    static ImageFile of(TextureImage image) throws ImageException {
        if (image instanceof TextureImage.Encoded encoded) {
            return new InMemory(encoded.bytes());
        }
        Path path = ((TextureImage.External) image).path();
        if (path == null) {
            throw new ImageException("the image was not found");
        }
        return new OnDisk(path);
    }

    record InMemory(byte[] bytes) implements ImageFile {
        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public byte[] first(int most) {
            return Arrays.copyOf(bytes, Math.min(most, bytes.length));
        }

        @Override
        public ImageInputStream open() {
            return new ByteArrayImageInputStream(bytes);
        }
    }

    record OnDisk(Path path) implements ImageFile {
        @Override
        public long size() throws IOException {
            return Files.size(path);
        }

        @Override
        public byte[] first(int most) throws IOException {
            try (InputStream in = Files.newInputStream(path)) {
                byte[] bytes = new byte[(int) Math.min(most, size())];
                int read = in.readNBytes(bytes, 0, bytes.length);
                return read == bytes.length ? bytes : Arrays.copyOf(bytes, read);
            }
        }

        @Override
        public ImageInputStream open() throws IOException {
            return new FileImageInputStream(path.toFile());
        }
    }
}
