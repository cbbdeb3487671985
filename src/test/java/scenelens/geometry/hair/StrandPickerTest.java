package scenelens.geometry.hair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.geometry.spatial.Picker;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.work.Progress;

class StrandPickerTest {
    @Test
    void aRayAtAnyVertexOfAPlacedGroomFindsItsStrand() {
        Hair hair = Grooms.field(300, 6);
        Matrix4d world = new Matrix4d().translation(5, 0, 1).rotateY(1).scale(2);
        Instance placed = Grooms.asset(AssetNode.builder("", "root")
                        .transform(world)
                        .shapes(List.of(hair))
                        .build())
                .instances()
                .get(0);
        StrandPicker picker = new StrandPicker(placed, Progress.NONE);
        Vector3d eye = new Vector3d(3, 90, 40);
        for (int row = 0; row < hair.points().rows(); row += 7) {
            Vector3d direction = world.transformPosition(hair.points().get(row, new Vector3d()))
                    .sub(eye)
                    .normalize();
            Picker.Hit hit = Objects.requireNonNull(picker.pick(new Ray(eye, direction, 0, 1000, 1e-5, 0)));
            assertThat(hit.part().indices().values()).containsExactly(row / 6);
        }
        assertThat(picker.pick(new Ray(eye, new Vector3d(0, 1, 0), 0, 1000, 1, 0)))
                .isNull();
    }

    @Test
    void strandsOfOneLengthShareOneBin() {
        Hair hair = Grooms.hair(
                Grooms.strand(0, 0, 0, 2, 0, 0),
                Grooms.strand(5, 0, 0, 5, 0, 2),
                Grooms.strand(0, 0, 0, 0, 1, 0, 0, 2, 0));
        assertThat(StrandBins.ofLengths(hair).counts()).containsExactly(3);
        assertThat(StrandBins.ofLengths(hair).strands(0)).containsExactly(0, 1, 2);
        assertThat(StrandBins.ofSegmentCounts(hair).counts()).containsExactly(2, 1);
    }
}
