package scenelens.format.osg.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;

class RawPixelsTest {
    private static final int UNSIGNED_BYTE = 0x1401;

    private static int[] decode(int width, int height, int format, String hex) throws FileException {
        return new RawPixels(width, height, format, UNSIGNED_BYTE, 4)
                .decode("", HexFormat.of().parseHex(hex.replace(" ", "")), Limits.DEFAULT)
                .argb();
    }

    @Test
    void rowsArePaddedAndStoredBottomFirst() throws FileException {
        assertThat(decode(1, 2, 0x1907, "010203 00 040506")).containsExactly(0xFF040506, 0xFF010203);
        assertThat(decode(1, 1, 0x80E1, "01020304")).containsExactly(0x04030201);
        assertThat(decode(1, 1, 0x190A, "1080")).containsExactly(0x80101010);
    }

    @Test
    void dxt1MixesTwoColoursAndMayCutOut() throws FileException {
        assertThat(decode(4, 1, 0x83F0, "00F8 1F00 E4000000"))
                .containsExactly(0xFFFF0000, 0xFF0000FF, 0xFFAA0055, 0xFF5500AA);
        assertThat(decode(4, 1, 0x83F1, "1F00 00F8 E4000000")).containsExactly(0xFF0000FF, 0xFFFF0000, 0xFF7F007F, 0);
        assertThat(decode(1, 2, 0x83F0, "00F8 1F00 00010000")).containsExactly(0xFF0000FF, 0xFFFF0000);
    }

    @Test
    void dxt3AndDxt5HaveAlpha() throws FileException {
        assertThat(decode(2, 1, 0x83F2, "F300000000000000 FFFF 0000 00000000")).containsExactly(0x33FFFFFF, 0xFFFFFFFF);
        // The choices 0, 1, 2 and 7, between 70 and 0; then 2, 5, 6 and 7, between 0 and 50.
        assertThat(Arrays.stream(decode(4, 1, 0x83F3, "4600 880E00000000 0000 0000 00000000"))
                        .map(c -> c >>> 24))
                .containsExactly(70, 0, 60, 10);
        assertThat(Arrays.stream(decode(4, 1, 0x83F3, "0032 AA0F00000000 0000 0000 00000000"))
                        .map(c -> c >>> 24))
                .containsExactly(10, 40, 0, 255);
    }

    @Test
    void aSizeIsCheckedAgainstTheBytes() {
        assertThatThrownBy(() -> decode(16_000, 16_000, 0x1908, "00"))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("1,024,000,000");
    }
}
