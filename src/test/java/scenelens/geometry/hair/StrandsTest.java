package scenelens.geometry.hair;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

class StrandsTest {
    @Test
    void resamplingSpacesPointsEvenlyAlongTheStrand() {
        Hair bent = Grooms.hair(Grooms.strand(0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 3, 0), Grooms.strand(7, 7, 7, 7, 7, 7));
        assertThat(Resampling.resample(bent, 3, Progress.NONE).points().floats())
                .containsExactly(0, 0, 0, 1, 1, 0, 1, 3, 0, 7, 7, 7, 7, 7, 7, 7, 7, 7);
    }

    @Test
    void thinningKeepsTheShareAndAtLeastOneStrand() {
        Hair field = Grooms.field(200, 3);
        assertThat(Strands.thin(field, 0.25).strandCount()).isEqualTo(50);
        assertThat(Strands.thin(field, 0.001).strandCount()).isEqualTo(1);
        assertThat(Strands.thin(field, 1)).isSameAs(field);
    }

    @Test
    void asLinesAStrandOfOneVertexIsLeftOut() {
        Mesh mesh = HairLines.toMesh(Grooms.hair(Grooms.strand(9, 9, 9), Grooms.strand(0, 0, 0, 1, 0, 0, 2, 0, 0)));
        assertThat(mesh.segments().count()).isEqualTo(2);
        assertThat(mesh.positions().length()).isEqualTo(3);
    }
}
