package scenelens.check.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.cli.Run;
import scenelens.scene.grid.Grid;
import scenelens.volume.Grids;

final class GridDiffTest {
    private final Path folder;

    GridDiffTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void anotherCompressionIsNoChange() throws IOException {
        Path before = Grids.fixture("mixed.vdb", folder);
        Run.succeeding("convert", before, folder.resolve("zip.vdb"), "--vdb-compression=zip");

        assertThat(Run.of("diff", before, folder.resolve("zip.vdb")).status()).isZero();
    }

    @Test
    void eachKindOfChangeIsNamedWithItsGrid() throws IOException {
        Run run = diff(
                List.of(
                        Grids.ones("density"),
                        Grids.ones("flame"),
                        Grids.ones("heat"),
                        Grids.ones("fuel"),
                        Grids.ones("wind")),
                List.of(
                        Grids.cube("density", 4, (x, y, z) -> x + y + z == 9 ? 2 : 1),
                        Grids.cube("flame", 2, (x, y, z) -> 1),
                        Grids.placed(Grids.ones("heat"), new Matrix4d().scaling(2)),
                        Grids.vectors("wind", 1, 1, 1),
                        Grids.ones("soot")));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("density.*the values")
                .containsPattern("flame.*64.*8")
                .containsPattern("heat.*transform")
                .containsPattern("fuel.*removed")
                .containsPattern("soot.*added")
                .containsPattern("wind.*float to vec3s");
    }

    private Run diff(List<Grid> before, List<Grid> after) throws IOException {
        return Run.of(
                "diff",
                Grids.write(folder.resolve("a.vdb"), before.toArray(Grid[]::new)),
                Grids.write(folder.resolve("b.vdb"), after.toArray(Grid[]::new)));
    }
}
