package scenelens.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;

class CompositorTest {
    @Test
    void aRampWhoseLengthSquaredExceedsAnIntKeepsEveryPixel() throws IOException {
        int[] ramp = IntStream.range(0, 65_536).toArray();
        for (int width : new int[] {1, ramp.length}) {
            TextureImage image = new TextureImage.Pixels("ramp", width, ramp.length / width, ramp);

            TextureUse copy = Compositor.combine(
                    "copy", List.of(Texels.of(TextureUse.of(image), Integer.MAX_VALUE)), stored -> stored[0]);

            assertThat(((TextureImage.Pixels) copy.image()).argb()).isEqualTo(ramp);
        }
    }
}
