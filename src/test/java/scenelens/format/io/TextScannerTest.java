package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import scenelens.work.Progress;

class TextScannerTest {
    private final ReadContext context = ReadContext.of(Path.of("a.txt"), StandardCharsets.UTF_8, Progress.NONE);

    @Test
    void everyWordKnowsItsLineAndOffsetAcrossWindows() {
        SplittableRandom random = new SplittableRandom(3);
        StringBuilder text = new StringBuilder();
        int words = 0;
        for (int line = 1; text.length() < 900_000; words++) {
            String gap = List.of(" ", "\t", "\n", "\r", "\r\n", "\n" + " ".repeat(19))
                    .get(random.nextInt(6));
            line += gap.equals(" ") || gap.equals("\t") ? 0 : 1;
            text.append(gap);
            text.append(line + "@" + text.length());
        }
        TextScanner in = scanner(text.toString().getBytes(StandardCharsets.UTF_8));
        for (; in.toWord(); words--) {
            assertThat(in.line + "@" + in.position()).isEqualTo(in.word());
        }
        assertThat(words).isZero();
        assertThat(in.position()).isEqualTo(text.length());
    }

    @Test
    void aLineLongerThanTheWindowIsNotCutWithinACharacter() {
        TextScanner in = scanner(("\u20ac".repeat(400_000) + "\r\nnext").getBytes(StandardCharsets.UTF_8));
        assertThat(in.rest()).matches("\u20ac+");
        in.skipLine();
        assertThat(in.word()).isEqualTo("next");
        assertThat(in.line).isEqualTo(2);
        assertThat(context.findings().toList()).isEmpty();
    }

    private TextScanner scanner(byte[] bytes) {
        return new TextScanner(ByteSource.of(bytes), context);
    }
}
