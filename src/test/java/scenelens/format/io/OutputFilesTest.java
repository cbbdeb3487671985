package scenelens.format.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
    @TempDir
    Path folder;

    private List<OutputFiles.Written> export(String companion, List<Path> inputs, boolean force) throws IOException {
        try (OutputFiles files = OutputFiles.at(folder.resolve("out.obj"))) {
            try (OutputStream main = files.open();
                    OutputStream beside = files.openBeside("out.mtl")) {
                main.write("new".getBytes(StandardCharsets.UTF_8));
                beside.write(companion.getBytes(StandardCharsets.UTF_8));
            }
            return files.commit(inputs, force);
        }
    }

    @Test
    void replacesTheNamedFileAndListsItFirst() throws IOException {
        Files.writeString(folder.resolve("out.obj"), "old");
        assertThat(export("12345", List.of(), false))
                .extracting(OutputFiles.Written::bytes)
                .containsExactly(3L, 5L);
        assertThat(folder.resolve("out.obj")).hasContent("new");
    }

    @Test
    void aDifferentCompanionStopsTheWholeExport() throws IOException {
        Files.writeString(folder.resolve("out.obj"), "old");
        Files.writeString(folder.resolve("out.mtl"), "mine");
        assertThatThrownBy(() -> export("theirs", List.of(), false))
                .hasMessageContaining("out.mtl")
                .hasMessageContaining("--force");
        assertThat(folder.resolve("out.obj")).hasContent("old");
        assertThat(folder.resolve("out.mtl")).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void anEqualCompanionIsNotInTheWay() throws IOException {
        Files.writeString(folder.resolve("out.mtl"), "same");
        assertThat(export("same", List.of(), false)).hasSize(2);
    }

    @Test
    void anInputIsReplacedOnlyByForceEvenUnderAnotherSpelling() throws IOException {
        Files.writeString(folder.resolve("out.obj"), "old");
        List<Path> inputs = List.of(folder.resolve(".").resolve("out.obj"));
        assertThatThrownBy(() -> export("", inputs, false)).isInstanceOf(OutputFiles.InTheWayException.class);
        export("", inputs, true);
        assertThat(folder.resolve("out.obj")).hasContent("new");
    }

    @Test
    void anExportThatIsNotCommittedLeavesNothing() throws IOException {
        try (OutputFiles files = OutputFiles.at(folder.resolve("out.obj"))) {
            files.open().write(1);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anyTextGivesASafeAndUniqueName() {
        FileNames names = new FileNames(Path.of("scene.xml"));
        assertThat(Stream.of("../a/b", "Hair", "hair", "CON", "", "scene").map(wish -> names.claim(wish, "xml")))
                .containsExactly("_a_b.xml", "Hair.xml", "hair-2.xml", "unnamedCON.xml", "unnamed.xml", "scene-2.xml");
    }
}
