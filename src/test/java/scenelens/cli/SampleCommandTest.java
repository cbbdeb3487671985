package scenelens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.volume.Grids;

final class SampleCommandTest {
    @Test
    void printsOneLinePerPosition(@TempDir Path folder) throws IOException {
        Path file = Grids.fixture("mixed.vdb", folder);

        assertThat(Run.of("sample", file, "--grid", "halvedVectors", "--at", "-4,2,6", "--at=-4,3,6", "--at=1e300,0,0"))
                .isEqualTo(new Run(0, "0.25 2 321\n0.375 2 321.5\n0 0 0\n", ""));
    }

    @Test
    void nearestRoundsHalvesAwayFromZero(@TempDir Path folder) throws IOException {
        Run run = Run.of("sample", Grids.fixture("ramp.vdb", folder), "--interpolation=nearest", "--at=0.75,2.25,3");

        assertThat(run.out()).isEqualTo("9\n");
    }

    @Test
    void unknownGridListsTheOthers(@TempDir Path folder) throws IOException {
        Run run = Run.of("sample", Grids.fixture("mixed.vdb", folder), "--grid=smoke", "--at=0,0,0");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("halvedVectors, odd, tiled, tiled[1]");
    }
}
