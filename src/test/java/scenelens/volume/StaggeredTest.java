package scenelens.volume;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.option.Settings;
import scenelens.scene.Stated;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.IndexBox;
import scenelens.work.Progress;

/** The field is the position itself, so a face half a voxel below the centre stores the index less one half. */
class StaggeredTest {
    private static final Grid FACES = Grids.of(
            "velocity", IndexBox.cube(0, 0, 0, 8), (x, y, z) -> new double[] {x - 0.5, y - 0.5, z - 0.5}, 0, 0, 0);
    private static final GridField FIELD = GridField.of(
            new Grid("velocity", "vec3s", Grid.STAGGERED, FACES.transform(), Stated.NONE, "", FACES.values()));

    @Test
    void eachComponentIsReadHalfAVoxelAlongItsAxis() {
        for (Interpolation way : List.of(Interpolation.LINEAR, Interpolation.QUADRATIC)) {
            assertThat(FieldSampler.inWorld(FIELD, way, Progress.NONE).at(new Vector3d(3, 4.25, 5)))
                    .containsExactly(3, 4.25, 5);
        }
        assertThat(FieldSampler.inWorld(FIELD, Interpolation.NEAREST, Progress.NONE)
                        .at(new Vector3d(2.6, 3.4, 4.6)))
                .containsExactly(2.5, 3.5, 4.5);
    }

    @Test
    void theProbeGivesTheVectorAtTheVoxelsCentre() {
        assertThat(Probe.of(FIELD, 3, 4, 5).value()).isEqualTo("3 4 5");
    }

    @Test
    void aDenseExportHoldsCentredVectors() throws IOException {
        List<float[]> runs = new ArrayList<>();
        DenseGrid.of(FIELD, Settings.DEFAULTS).sample(Progress.NONE, runs::add);
        int cell = 3 * ((5 * 8 + 4) * 8 + 3);
        assertThat(List.of(runs.get(0)[cell], runs.get(0)[cell + 1], runs.get(0)[cell + 2]))
                .containsExactly(3f, 4f, 5f);
    }

    @Test
    void anOrdinaryVectorGridIsNotShifted() {
        assertThat(Probe.of(GridField.of(FACES), 3, 4, 5).value()).isEqualTo("2.5 3.5 4.5");
    }
}
