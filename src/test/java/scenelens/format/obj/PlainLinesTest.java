package scenelens.format.obj;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.Formats;
import scenelens.scene.shape.DataArray;

class PlainLinesTest {
    @Test
    void decimalsOfEveryLengthAreTheFloatsThatTheJdkReads(@TempDir Path folder) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        List<String> words = Stream.generate(() -> (random.nextBoolean() ? "-" : "") + digits(random, random.nextInt(4))
                        + "." + digits(random, random.nextInt(1, 11)))
                .limit(90_000)
                .toList();
        List<String> lineEnds = List.of("\n", "\r\n", " \n");
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < words.size(); at += 3) {
            text.append("v ")
                    .append(String.join(" ", words.subList(at, at + 3)))
                    .append(lineEnds.get(random.nextInt(3)));
        }
        DataArray positions = Formats.read(Files.writeString(folder.resolve("a.obj"), text))
                .arrays()
                .get(0);

        assertThat(positions.rows()).isEqualTo(words.size() / 3);
        for (int at = 0; at < words.size(); at++) {
            assertThat(Float.floatToIntBits((float) positions.get(at / 3, at % 3)))
                    .as(words.get(at))
                    .isEqualTo(Float.floatToIntBits(Float.parseFloat(words.get(at))));
        }
    }

    private static String digits(SplittableRandom random, int count) {
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }
}
