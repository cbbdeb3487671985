package scenelens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @TempDir
    Path folder;

    private Path square() throws IOException {
        return Files.writeString(
                folder.resolve("a square.obj"),
                "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\no \"x\"\u0007\nf 1 2 3 4\nf 1 2 9\n");
    }

    @Test
    void infoPrintsOneObjectPerFileAndGoesOnPastAnUnreadableOne() throws IOException {
        Path missing = folder.resolve("missing.obj");
        Run run = Run.of("info", "--json", missing, square());
        List<JsonNode> reports = run.json();
        assertThat(run.status()).isEqualTo(Exit.FILE);
        assertThat(run.out().lines()).hasSize(2);
        assertThat(reports.get(0).get("file").asText()).isEqualTo(missing.toString());
        assertThat(reports.get(0).get("error").asText()).contains("no such file");
        assertThat(reports.get(1).get("totals").toString())
                .isEqualTo(
                        "{\"triangles\":2,\"segments\":0,\"points\":0,\"area\":6.0,\"bounds\":[0.0,0.0,0.0,2.0,3.0,0.0],\"centroid\":[1.0,1.5,0.0]}");
        assertThat(reports.get(1).at("/obj/shapes/0/name").asText()).startsWith("\"x\"");
        assertThat(reports.get(1).at("/findings/0/rule").asText()).isEqualTo("mesh.index-out-of-range");
        assertThat(reports.get(1).at("/findings/0/line").asInt()).isEqualTo(7);
    }

    @Test
    void infoReadsAsASummary() throws IOException {
        Run run = Run.of("info", square());
        assertThat(run.status()).isEqualTo(Exit.DONE);
        assertThat(run.out())
                .containsPattern("triangles +2")
                .containsPattern("bounds +0, 0, 0 +to +2, 3, 0")
                .contains(".obj:7: error: ");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void wrongUsageIsNamedWithStatusTwo() throws IOException {
        Path out = folder.resolve("out.obj");
        Map<String, Run> runs = Map.of(
                "FILE", Run.of("info"),
                "--colour", Run.of("info", "--colour", square()),
                "--encoding", Run.of("info", "--encoding=klingon", square()),
                "--scale", Run.of("convert", square(), out, "--scale", "1,5"),
                ".obj", Run.of("convert", square(), folder.resolve("out.docx")));
        runs.forEach((cause, run) -> {
            assertThat(run.status()).as(cause).isEqualTo(Exit.USAGE);
            assertThat(run.err()).contains(cause).doesNotContain("Exception");
            assertThat(run.out()).isEmpty();
        });
        assertThat(out).doesNotExist();
    }

    @Test
    void convertReplacesItsInputOnlyByForce() throws IOException {
        Path file = square();
        String before = Files.readString(file);
        assertThat(Run.of("convert", file, file).status()).isEqualTo(Exit.FILE);
        assertThat(file).hasContent(before);
        assertThat(Run.of("convert", file, file, "--force", "--triangulate").status())
                .isEqualTo(Exit.DONE);
        assertThat(Files.readAllLines(file)).endsWith("f 1 2 3", "f 1 3 4");
    }

    @Test
    void aMissingOutputFolderIsNamed() throws IOException {
        Run run = Run.of("convert", square(), folder.resolve("nowhere/out.obj"));
        assertThat(run.status()).isEqualTo(Exit.FILE);
        assertThat(run.err()).contains("nowhere does not exist");
    }
}
