package scenelens.scene.material;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a texture's pixels are. */
public sealed interface TextureImage {
    /** The file name as written; may be empty for an image inside the scene file. */
    String name();

    /** The name, or else words for an image that has none. */
    default String label() {
        return name().isEmpty() ? "embedded image" : name();
    }

    /** Equal for the names that lead to one file. */
    default Object identity() {
        return this;
    }

    default boolean isAvailable() {
        return true;
    }

    /**
     * A file of its own.
     *
     * @param path the file that was found, or null
     * @param tried the places that were looked at, in order
     */
    record External(String name, @Nullable Path path, List<String> tried) implements TextureImage {
        @Override
        public Object identity() {
            return path == null ? this : path.toAbsolutePath().normalize();
        }

        @Override
        public boolean isAvailable() {
            return path != null;
        }
    }

    /** A whole image file, such as a JPEG, inside the scene file. */
    record Encoded(String name, byte[] bytes) implements TextureImage {}

    /** Pixels as {@code 0xAARRGGBB}, not premultiplied, top row first. */
    record Pixels(String name, int width, int height, int[] argb) implements TextureImage {}
}
