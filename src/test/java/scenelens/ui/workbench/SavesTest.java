package scenelens.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SavesTest {
    @Test
    void theQuestionCountsTheFilesThatItDoesNotName() {
        List<Path> files = IntStream.rangeClosed(1, 15)
                .mapToObj(n -> Path.of("maps", n + ".png"))
                .toList();

        assertThat(Saves.namesOf(files.subList(0, 12)))
                .startsWith("1.png, 2.png")
                .endsWith("11.png and 12.png");
        assertThat(Saves.namesOf(files)).endsWith("11.png, 12.png and 3 more files");
    }
}
