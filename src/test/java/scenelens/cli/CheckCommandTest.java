package scenelens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;

class CheckCommandTest {
    private static final String DOUBLED = Cases.CUBE + "f 1 1 1";

    @TempDir
    Path folder;

    @Test
    void printsFileLineSeverityMessageAndRule() throws IOException {
        Path file = Cases.write(folder.resolve("a.obj"), DOUBLED);
        Run run = Run.of("check", file);

        assertThat(run.out().lines())
                .singleElement()
                .asString()
                .startsWith(file + ":15: warning: 1 face has no area")
                .endsWith("[mesh.degenerate-face]");
        assertThat(run.status()).isEqualTo(Exit.DONE);
        assertThat(Run.of("check", "--fail-on=warning", file).status()).isEqualTo(Exit.FOUND);
    }

    @Test
    void takesFoldersInOrderAndGoesOnPastABrokenFile() throws IOException {
        Cases.write(folder.resolve("z.obj"), Cases.CUBE);
        Cases.write(folder.resolve("deep/a.OBJ"), DOUBLED);
        Cases.write(folder.resolve("notes.txt"), "not a scene");
        Cases.write(folder.resolve("._z.obj"), "a resource fork");
        Files.write(folder.resolve("compiled.obj"), new byte[100]);
        Run run = Run.of("check", "--json", folder);
        List<JsonNode> lines = run.json();

        assertThat(run.status()).isEqualTo(Exit.FILE);
        assertThat(lines)
                .map(line -> Path.of(line.get("file").asText()).getFileName().toString())
                .containsExactly("compiled.obj", "a.OBJ", "z.obj");
        assertThat(lines.get(0).get("error").asText()).contains("binary");
        assertThat(lines.get(1).at("/findings/0/line").asInt()).isEqualTo(15);
        assertThat(lines.get(2).get("findings")).isEmpty();
    }

    @Test
    void theHtmlReportStandsAloneAndKeepsNamesAsText() throws IOException {
        Cases.write(folder.resolve("in/a&b.obj"), "o <script>alert(1)</script>;" + DOUBLED);
        Files.write(folder.resolve("in/compiled.obj"), new byte[100]);
        Path report = folder.resolve("report.html");
        assertThat(Run.of("check", folder.resolve("in"), "--html", report).status())
                .isEqualTo(Exit.FILE);
        String html = Files.readString(report);
        assertThat(html)
                .contains("a&amp;b.obj", "&lt;script&gt;", "mesh.degenerate-face", "2 files: 1 unreadable")
                .doesNotContain("<script", "http");
        assertThat(Pattern.compile("src=\"data:image/svg\\+xml;base64,([^\"]+)")
                        .matcher(html)
                        .results())
                .map(image -> new String(Base64.getDecoder().decode(image.group(1)), StandardCharsets.UTF_8))
                .singleElement()
                .asString()
                .contains("<svg", "<path");
    }

    @Test
    void theReportNeverReplacesAFileThatItChecks() throws IOException {
        Path file = Cases.write(folder.resolve("a.obj"), Cases.CUBE);
        assertThat(Run.of("check", "--html", file, folder).status()).isEqualTo(Exit.FILE);
        assertThat(Files.readString(file)).startsWith("v 0 0 0");
    }

    @Test
    void aConfigIgnoresAndRegradesRules() throws IOException {
        assertThat(withConfig("{'version': 1, 'rules': {'mesh.degenerate-face': 'off'}}")
                        .out())
                .isEmpty();
        Run regraded = withConfig("\uFEFF{'version': 1,\r\n'rules': {'mesh.degenerate-face': 'error'}}");
        assertThat(regraded.out()).contains(": error: ");
        assertThat(regraded.status()).isEqualTo(Exit.FOUND);
    }

    @Test
    void aBudgetTripsOnlyOnceItIsExceeded() throws IOException {
        assertThat(withConfig("{'version': 1, 'budgets': {'triangles': 13, 'vertices': 8}}")
                        .status())
                .isEqualTo(Exit.DONE);
        assertThat(withConfig("{'version': 1, 'budgets': {'triangles': 12}}").out())
                .contains("error: The asset has 13 triangles, over the budget of 12", "[scene.over-budget]");
    }

    @Test
    void memoryIsBudgetedInMegabytes() throws IOException {
        // 8 positions of 12 bytes, and 13 triangles of 6.
        assertThat(withConfig("{'version': 1, 'budgets': {'geometryMegabytes': 0.000174, 'drawCalls': 1}}")
                        .status())
                .isEqualTo(Exit.DONE);
        assertThat(withConfig("{'version': 1, 'budgets': {'geometryMegabytes': 0.000173}}")
                        .out())
                .contains("174 B of geometry, over the budget of 173 B");
    }

    @Test
    void infoAndTheReportGiveTheCostsAgainstTheBudgetsAndTheReportFoldsNotes() throws IOException {
        Path config = Files.writeString(folder.resolve("c.json"), "{\"version\": 1, \"budgets\": {\"drawCalls\": 1}}");
        Path file = Cases.write(folder.resolve("a.obj"), Cases.SQUARE + "o small;f 1 2 3;o large;f 1 2 3 4");
        Path report = folder.resolve("report.html");
        JsonNode costs =
                Run.of("info", "--json", "--config", config, file).json().get(0).get("costs");
        Run.of("check", "--config", config, file, "--html", report);

        assertThat(costs.get("uploadedVertices").asInt()).isEqualTo(7);
        assertThat(costs.at("/dearest/shapes/0/name").asText()).isEqualTo("large");
        assertThat(costs.at("/budgets/0")).hasToString("{\"budget\":\"drawCalls\",\"spent\":2,\"limit\":1}");
        assertThat(Run.of("info", "--config", config, file).out()).contains("2 of 1, over budget");
        assertThat(Files.readString(report))
                .containsSubsequence("scene.over-budget", "<details>", "mesh.boundary-edge", "</details>", "2 of 1");
    }

    @Test
    void aConfigThatCannotBeFollowedIsRefusedWithTheCause() throws IOException {
        Map<String, String> causes = Map.of(
                "{'version': 2}", "newer Scenelens",
                "", "needs \"version\"",
                "{'version': 1, 'rule': {}}", "\"rule\" is not one of",
                "{'version': 1, 'rules': []}", "must be an object",
                "{'version': 1, 'rules': {'mesh.holes': 'off'}}", "\"mesh.holes\" is not a rule",
                "{'version': 1, 'rules': {'mesh.sliver': 'fatal'}}", "not \"fatal\"",
                "{'version': 1, 'budgets': {'triangles': '5k'}}", "whole number",
                "{'version': 1,\n,}", "line 2");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            Run run = withConfig(cause.getKey());
            assertThat(run.status()).isEqualTo(Exit.FILE);
            assertThat(run.err()).contains("rules.json", cause.getValue());
        }
    }

    @Test
    void convertFixesWhatItIsToldToAndWarnsOfRenumbering() throws IOException {
        Path file = Cases.write(folder.resolve("a.obj"), "v 7 7 7;" + DOUBLED);
        Path fixed = folder.resolve("fixed.obj");
        Run run = Run.of("convert", file, fixed, "--fix", "mesh.degenerate-face", "--fix=mesh.unused-vertex");

        assertThat(run.err()).contains("Removes 1 face without area.", "renumbers vertices", "Removes 1 position");
        assertThat(Run.of("check", "--fail-on=info", fixed).status()).isEqualTo(Exit.DONE);
        assertThat(Run.of("convert", file, fixed, "--fix", "mesh.sliver").err()).contains("not a rule that has a fix");
        assertThat(Run.of("convert", file, fixed, "--fix", "texture.missing").err())
                .contains("needs --texture-folder");
    }

    @Test
    void diffSaysThroughItsStatusWhetherAnythingChanged() throws IOException {
        Path before = Cases.write(folder.resolve("a.obj"), Cases.CUBE);
        Path after = Cases.write(folder.resolve("b.obj"), Cases.CUBE.replace("v 1 1 1", "v 1 1 2"));
        Run run = Run.of("diff", "--json", before, after);

        assertThat(run.status()).isEqualTo(Exit.FOUND);
        assertThat(run.json().get(0).at("/changes/0/kind").asText()).isEqualTo("moved-vertices");
        assertThat(Run.of("diff", before, before).status()).isEqualTo(Exit.DONE);
        assertThat(Run.of("diff", before, folder.resolve("gone.obj")).status()).isEqualTo(Exit.FILE);
    }

    private Run withConfig(String json) throws IOException {
        Path config = Files.writeString(folder.resolve("rules.json"), json.replace('\'', '"'));
        return Run.of("check", "--config", config, Cases.write(folder.resolve("a.obj"), DOUBLED));
    }
}
