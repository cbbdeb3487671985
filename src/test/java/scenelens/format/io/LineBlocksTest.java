package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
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
        LineBlocks blocks = new LineBlocks(ByteSource.of(text.getBytes(StandardCharsets.UTF_8)), Path.of("a.txt"));
        FindingLog findings = new FindingLog();
        List<String> found = new ArrayList<>();
        for (int block = 0; block < blocks.count(); block++) {
            for (TextScanner lines = blocks.read(block, findings); lines.hasMore(); lines.skipLine()) {
                found.add(lines.excerpt(lines.at, 100));
            }
        }
        assertThat(findings.toList()).isEmpty();
        return found;
    }
}
