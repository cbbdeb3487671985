package scenelens.format.usd.layer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.work.Progress;

/** Reads layers in a scratch folder, and keeps the findings. The crates among the resources were written by OpenUSD. */
abstract class LayerFixture {
    @TempDir
    Path folder;

    final FindingLog findings = new FindingLog();

    Path copy(String name) throws IOException {
        return Files.copy(Path.of("src/test/resources/usd", name), folder.resolve(name));
    }

    Layers layers(Path file, Limits limits) {
        return new Layers(new ReadContext(file, StandardCharsets.UTF_8, limits, Progress.NONE, findings));
    }

    Layer read(Path file) throws IOException {
        try (Layers layers = layers(file, Limits.DEFAULT)) {
            return layers.read(UsdFile.of(file));
        }
    }

    Layer text(String body) throws IOException {
        return read(Files.writeString(folder.resolve("case.usda"), "#usda 1.0\n" + body));
    }

    static Spec spec(Layer layer, String path) {
        return Objects.requireNonNull(layer.spec(UsdPath.of(path)), path);
    }

    static Value field(Layer layer, String path, String name) {
        return Objects.requireNonNull(spec(layer, path).field(name), name);
    }
}
