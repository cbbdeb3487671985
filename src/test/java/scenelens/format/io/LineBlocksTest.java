package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LineBlocksTest {
    @Test
    void blocksHoldEveryLineOnceWhateverTheLineEnds() throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 20; round++) {
            StringBuilder text = new StringBuilder();
            while (text.length() < 140_000) {
                text.append(List.of("\n", "\r", "\r\n", "a", "\u00e9").get(random.nextInt(5)));
            }
            assertThat(lines(text.toString())).isEqualTo(text.toString().lines().toList());
        }
    }

    @Test
    void aLineThatSpansBlocksIsCutAndCountsOnce() throws IOException {
        assertThat(lines("a\n" + "x".repeat(300_000) + "\nb")).containsExactly("a", "x".repeat(100) + "\u2026", "b");
    }

    private static List<String> lines(String text) throws IOException {
        LineBlocks blocks = new LineBlocks(ByteSource.of(text.getBytes(StandardCharsets.UTF_8)));
        List<String> found = new ArrayList<>();
        for (int block = 0; block < blocks.count(); block++) {
            for (LineBlocks.Lines lines = blocks.read(block); lines.next(); ) {
                found.add(lines.text(100));
            }
        }
        return found;
    }
}
