package scenelens.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.export.Conversion;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** What glTF, PLY and STL all must do. */
class EverydayFormatsTest {
    @TempDir
    Path folder;

    private Path convert(Path source, String name, boolean ascii) throws IOException {
        Path target = folder.resolve(name);
        Conversion.run(Formats.read(source), target, Settings.DEFAULTS.with(TextForm.ASCII, ascii), Progress.NONE);
        return target;
    }

    @ParameterizedTest
    @CsvSource({"a.glb,false", "a.gltf,false", "a.ply,false", "a.ply,true", "a.stl,false", "a.stl,true"})
    void aSceneKeepsItsSurface(String name, boolean ascii) throws IOException {
        Path sample = Path.of("samples/still-life.obj");
        Totals before = Totals.of(Formats.read(sample), Progress.NONE);
        Asset copy = Formats.read(convert(sample, name, ascii));
        Totals after = Totals.of(copy, Progress.NONE);
        assertThat(copy.findings()).isEmpty();
        assertThat(after.triangles()).isEqualTo(before.triangles());
        assertThat(after.area()).isCloseTo(before.area(), withinPercentage(1e-4));
        assertThat(after.bounds().toArray()).containsExactly(before.bounds().toArray(), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"a.glb,false", "a.gltf,false", "a.ply,false", "a.ply,true", "a.stl,false", "a.stl,true"})
    void damagedFilesEndWell(String name, boolean ascii) throws IOException {
        Files.writeString(folder.resolve("small.mtl"), "newmtl red\nKd 1 0 0\n");
        Path small = Files.writeString(folder.resolve("small.obj"), """
                mtllib small.mtl
                v 0 0 0 1 0 0
                v 2 0 0 0 1 0
                v 2 3 0 0 0 1
                v 0 3 1 1 1 1
                vt 0 0
                vn 0 0 1
                usemtl red
                f 1/1/1 2/1/1 3/1/1 4/1/1
                l 1 3
                """);
        Damage.assertSurvives(convert(small, name, ascii));
    }
}
