package scenelens.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFileTest {
    @TempDir
    Path folder;

    @Test
    void aFileTellsItsFormatSizeAndProblems() throws IOException {
        SceneFile file = SceneFile.read(
                Files.writeString(folder.resolve("door.obj"), "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nf 1 2 3 4\n"));
        assertThat(file.format()).isEqualTo("obj");
        assertThat(file.triangles()).isEqualTo(2);
        assertThat(file.check())
                .filteredOn(problem -> problem.rule().equals("mesh.boundary-edge"))
                .singleElement()
                .returns(4L, Problem::count);
    }

    @Test
    void theManualsExampleCompilesAndRunsWithoutJavaFx() throws IOException, InterruptedException {
        Matcher block = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/library.md")));
        assertThat(block.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Example.java"), block.group(1));
        String libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry ->
                        !entry.matches(".*(openjfx|controlsfx|fxyz|atlantafx|ikonli|jsvg|picocli|progressbar).*"))
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", libraries, source.toString()))
                .isZero();

        Files.writeString(folder.resolve("door.obj"), "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nf 1 2 3 4\n");
        Process example = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        libraries + File.pathSeparator + folder,
                        "Example",
                        "door.obj")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(example.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("2 triangles", "mesh.boundary-edge 4");
        assertThat(example.waitFor()).isZero();
        assertThat(folder.resolve("drawing.svg")).content().contains("<path");
        assertThat(SceneFile.read(folder.resolve("copy.glb")).bounds().orElseThrow())
                .containsExactly(0, 0, 0, 2, 3, 0);
    }

    @Test
    void wrongOptionsAreRefused() throws IOException {
        SceneFile file = SceneFile.read(Path.of("samples/broken.obj"));
        assertThatThrownBy(() -> file.drawSvg(Map.of("stile", "lines")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("stile");
        assertThatThrownBy(() -> file.drawSvg(Map.of("style", "oil")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("wireframe");
    }

    @Test
    void noSignatureNamesAnInternalClass() {
        assertThat(Stream.of(SceneFile.class, Problem.class)
                        .flatMap(type -> Stream.of(type.getMethods()))
                        .map(Method::toGenericString))
                .isNotEmpty()
                .noneMatch(signature -> signature.matches(".*scenelens\\.(?!api\\.).*"));
    }
}
