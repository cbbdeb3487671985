package scenelens.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import scenelens.scene.material.TextureImage;

class ImageCacheTest {
    private final ImageCache cache = new ImageCache(100);
    private final List<String> decoded = new CopyOnWriteArrayList<>();
    private final TextureImage a = image("a");
    private final TextureImage b = image("b");
    private final TextureImage c = image("c");

    @Test
    void theImageLongestUnusedGoesWhenTheBudgetIsSpent() throws IOException {
        for (TextureImage image : List.of(a, b, a, c, a, b)) {
            read(image, 10);
        }
        assertThat(decoded).containsExactly("a", "b", "c", "b");
        assertThat(cache.heldBytes()).isEqualTo(80);
    }

    @Test
    void anImageAboveTheBudgetIsNotKeptAndPushesNothingOut() throws IOException {
        read(a, 10);
        assertThat(read(b, 26).argb()).hasSize(26);
        read(a, 10);
        assertThat(decoded).containsExactly("a", "b");
        assertThat(cache.heldBytes()).isEqualTo(40);
    }

    @Test
    void anEqualImageOfALaterReadingIsDecodedAfresh() throws IOException {
        read(a, 1);
        read(image("a"), 1);
        assertThat(decoded).containsExactly("a", "a");
    }

    @Test
    void manyThreadsDecodeOnceAndAFailureIsNotKept() {
        assertThatThrownBy(() -> cache.pixels(a, 1, () -> {
                    throw ImageException.damaged();
                }))
                .isInstanceOf(ImageException.class);
        IntStream.range(0, 64).parallel().forEach(unused -> Uncheck.get(() -> read(a, 10)));
        assertThat(decoded).containsExactly("a");
    }

    private static TextureImage image(String name) {
        return new TextureImage.External(name, null, List.of());
    }

    private TextureImage.Pixels read(TextureImage image, int width) throws IOException {
        return cache.pixels(image, 1, () -> {
            decoded.add(image.name());
            return new TextureImage.Pixels(image.name(), width, 1, new int[width]);
        });
    }
}
