package scenelens.volume;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.scene.Bounds;
import scenelens.scene.grid.Grid;
import scenelens.work.Progress;

final class SmokeDomainTest {
    @Test
    void exactNameWinsThenTheFirstInTheFile() {
        SmokeDomain domain = SmokeDomain.of(Grids.volume(
                Grids.ones("density_noise"),
                Grids.ones("density"),
                Grids.ones("flames"),
                Grids.ones("flame2"),
                Grids.ones("heat"),
                Grids.vectors("Cd", 1, 0, 0),
                Grids.ones("velocity_mask"),
                Grids.ones("fuel")));

        assertThat(domain.slots().values())
                .extracting(GridField::name)
                .containsExactly("density", "flames", "heat", "Cd");
    }

    @Test
    void componentsAreJoinedEachThroughItsOwnTransform() {
        Grid shifted = Grids.placed(Grids.cube("vel.y", 4, (x, y, z) -> y), new Matrix4d().translation(0, -0.5, 0));
        SmokeDomain domain = SmokeDomain.of(Grids.volume(Grids.ones("vel.x"), shifted, Grids.ones("vel.z")));

        GridField velocity = Objects.requireNonNull(domain.get(Slot.VELOCITY));
        assertThat(FieldSampler.inWorld(velocity, Interpolation.LINEAR, Progress.NONE)
                        .at(new Vector3d(1)))
                .containsExactly(1, 1.5, 1);
        assertThat(domain.bounds()).isEqualTo(new Bounds(-0.5, -1, -0.5, 3.5, 3.5, 3.5));
    }

    @Test
    void otherNamesGiveAnEmptyDomainThatCanBeFilled() {
        SmokeDomain domain = SmokeDomain.of(Grids.volume(Grids.ones("cloud")));

        assertThat(domain.isEmpty()).isTrue();
        SmokeDomain filled = domain.with(Slot.DENSITY, domain.fields().get(0));
        assertThat(filled.isVisible()).isTrue();
        assertThat(filled.with(Slot.DENSITY, null).isEmpty()).isTrue();
    }

    @Test
    void quadraticSamplingFollowsAParabolaThatLinearCuts() {
        GridField parabola = GridField.of(Grids.cube("density", 12, (x, y, z) -> x * x));
        Vector3d between = new Vector3d(7.5, 3.25, 7.75);

        assertThat(FieldSampler.inWorld(parabola, Interpolation.QUADRATIC, Progress.NONE)
                        .scalarAt(between))
                .isEqualTo(56.25);
        assertThat(FieldSampler.inWorld(parabola, Interpolation.LINEAR, Progress.NONE)
                        .scalarAt(between))
                .isEqualTo(56.5);
    }

    @Test
    void histogramLeavesOutWhatIsNotFinite() {
        Histogram histogram = Histogram.of(
                GridField.of(Grids.cube("density", 4, (x, y, z) -> x == 3 ? Double.NaN : x)), Progress.NONE);

        assertThat(histogram.range()).isEqualTo(new ValueRange(0, 2));
        assertThat(histogram.total()).isEqualTo(48);
        assertThat(histogram.count(Histogram.BINS / 2)).isEqualTo(16);
        assertThat(histogram.mean()).isEqualTo(1);
    }

    @Test
    void framesAreOrderedByTheirLastNumber(@TempDir Path folder) throws IOException {
        for (String name : List.of("v2_10.vdb", "v2_9.vdb", "v3_9.vdb", "v2_11.bin")) {
            Files.createFile(folder.resolve(name));
        }

        assertThat(FrameSequence.around(folder.resolve("v2_10.vdb")).files())
                .containsExactly(folder.resolve("v2_9.vdb"), folder.resolve("v2_10.vdb"));
    }
}
