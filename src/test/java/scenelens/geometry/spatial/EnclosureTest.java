package scenelens.geometry.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.scene.graph.Instance;
import scenelens.util.Units;
import scenelens.work.Progress;

class EnclosureTest {
    @TempDir
    Path folder;

    @Test
    void onlyThePieceThatWasPickedCounts() throws IOException {
        Enclosure piece = around(Cases.box(0, 2) + Cases.OUTWARD + Cases.box(5, 6) + Cases.OUTWARD);

        assertThat(piece.openEdges()).isZero();
        assertThat(piece.volume()).isCloseTo(8, within(1e-12));
        assertThat(piece.area()).isCloseTo(24, within(1e-12));
    }

    @Test
    void aLidInAnotherShapeClosesItAndWithoutOneItIsOpen() throws IOException {
        String lid = "f -4 -3 -2 -1;";
        String box = "o box;" + Cases.box(0, 2) + Cases.OUTWARD.replace(lid, "");

        assertThat(around(box).openEdges()).isEqualTo(4);
        Enclosure closed = around(box + "o lid;" + Cases.box(0, 2) + lid);
        assertThat(closed.openEdges()).isZero();
        assertThat(closed.volume()).isCloseTo(8, within(1e-12));
    }

    @Test
    void measuresAreMetricWhereTheFileStatesItsUnit() {
        assertThat(new Units(0.01).length(250)).isEqualTo("2.5 m");
        assertThat(new Units(0.0254).length(1)).isEqualTo("2.54 cm");
        assertThat(new Units(1.0).volume(0.001)).isEqualTo("1000 cm³");
        assertThat(new Units(null).area(3)).isEqualTo("3 units²");
    }

    private Enclosure around(String obj) throws IOException {
        List<Instance> all = Cases.obj(folder, obj).instances();
        return Enclosure.around(all.get(0), new Vector3d(), all, Progress.NONE);
    }
}
