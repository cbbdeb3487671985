package scenelens.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.option.Settings;
import scenelens.work.Progress;

class ReadAheadTest {
    private final List<Path> read = new ArrayList<>();

    @Test
    void framesAreReadOnceAndNoFurtherThanTheBudget(@TempDir Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            files.add(Files.writeString(folder.resolve(i + ".obj"), "v 0 0 0\n"));
        }
        ReadAhead ahead = new ReadAhead(3 * ReadAhead.estimate((Reading.Done) read(files.get(0), Progress.NONE)));
        read.clear();
        ahead.expect(files);
        ahead.fill(this::read, Progress.NONE);
        ahead.take(files.get(1), this::read, Progress.NONE);
        assertThat(read).isEqualTo(files.subList(0, 3));

        ahead.expect(files.subList(1, 6));
        ahead.fill(this::read, Progress.NONE);
        assertThat(read).isEqualTo(files.subList(0, 4));

        Files.writeString(files.get(2), "v 1 1 1\nv 2 2 2\n");
        Reading.Done changed = (Reading.Done) ahead.take(files.get(2), this::read, Progress.NONE);
        assertThat(changed.asset().arrays().get(0).rows()).isEqualTo(2);
    }

    private Reading read(Path file, Progress progress) {
        read.add(file);
        return Reading.of(file, StandardCharsets.UTF_8, Settings.DEFAULTS, progress);
    }
}
