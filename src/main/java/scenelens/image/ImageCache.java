package scenelens.image;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import scenelens.scene.material.TextureImage;
import scenelens.work.Lazy;

/**
 * The decoded images of all open assets, within one budget. An entry goes when its image is no longer referred to, or
 * when it is the one longest unused. Safe on any thread; an image that two threads ask for is decoded once.
 */
final class ImageCache {
    private static final Cleaner CLEANER = Cleaner.create();

    private final long budgetBytes;
    private final Map<Key, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private long heldBytes;

    /** Images are told apart by identity, since a file that is read again may hold other pixels under its old name. */
    private static final class Key {
        final WeakReference<TextureImage> image;
        final Object variant;
        final int hash;

        Key(TextureImage image, Object variant) {
            this.image = new WeakReference<>(image);
            this.variant = variant;
            hash = 31 * System.identityHashCode(image) + variant.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other == this
                    || (other instanceof Key that
                            && image.get() != null
                            && image.get() == that.image.get()
                            && variant.equals(that.variant));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private static final class Entry {
        final Lazy<Object> value = new Lazy<>();
        long bytes;
    }

    ImageCache(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    /** {@code variant} tells apart several decodings of one image, such as at two sizes. */
    TextureImage.Pixels pixels(TextureImage image, Object variant, IOSupplier<TextureImage.Pixels> decode)
            throws IOException {
        return (TextureImage.Pixels) get(new Key(image, variant), image, decode);
    }

    Codec.Header header(TextureImage image, IOSupplier<Codec.Header> read) throws IOException {
        return (Codec.Header) get(new Key(image, Codec.Header.class), image, read);
    }

    private Object get(Key key, TextureImage image, IOSupplier<?> compute) throws IOException {
        Entry entry = entry(key, image);
        try {
            Object value = entry.value.get(() -> Uncheck.get(compute));
            if (value instanceof TextureImage.Pixels pixels) {
                account(key, entry, (long) Integer.BYTES * pixels.argb().length);
            }
            return value;
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    synchronized long heldBytes() {
        return heldBytes;
    }

    private synchronized Entry entry(Key key, TextureImage image) {
        return entries.computeIfAbsent(key, unused -> {
            CLEANER.register(image, () -> forget(key));
            return new Entry();
        });
    }

    private synchronized void account(Key key, Entry entry, long bytes) {
        if (bytes > budgetBytes) {
            // It would push out all the others, and then itself.
            forget(key);
        } else if (entry.bytes == 0 && entries.get(key) == entry) {
            entry.bytes = bytes;
            heldBytes += bytes;
            while (heldBytes > budgetBytes) {
                forget(entries.keySet().iterator().next());
            }
        }
    }

    private synchronized void forget(Key key) {
        Entry gone = entries.remove(key);
        heldBytes -= gone == null ? 0 : gone.bytes;
    }
}
