package scenelens.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.scene.material.TextureImage;

class ImagesTest {
    @TempDir
    Path folder;

    @Test
    void anSgiImageKeepsItsValuesWhateverRangeItsHeaderStates() throws IOException {
        // Two pixels of three planes, not compressed; the lowest value is 7 and the highest 168.
        ByteBuffer sgi =
                ByteBuffer.allocate(518).put(HexFormat.of().parseHex("01DA0001000300020001000300000007000000A8"));
        sgi.position(512).put(HexFormat.of().parseHex("A85307301023"));
        Path file = Files.write(folder.resolve("a.rgb"), sgi.array());
        for (TextureImage image :
                List.of(new TextureImage.Encoded("", sgi.array()), new TextureImage.External("", file, List.of()))) {
            assertThat(Images.read(image, 2).argb()).containsExactly(0xFFA80710, 0xFF533023);
        }
    }
}
