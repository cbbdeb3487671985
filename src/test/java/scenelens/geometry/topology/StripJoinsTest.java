package scenelens.geometry.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

class StripJoinsTest {
    @Test
    void aJoinStartsANewStripAndASwapDoesNot() {
        int[] joined = {0, 1, 2, 1, 3, 3, 4, 4, 5, 6};
        Mesh mesh = new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("", 3, new float[21]), null)),
                List.of(
                        PrimitiveSet.Indexed.narrowest(Mode.TRIANGLE_STRIP, joined),
                        new PrimitiveSet.Range(Mode.TRIANGLES, 0, 3),
                        new PrimitiveSet.Range(Mode.TRIANGLE_FAN, 0, 4)));

        assertThat(StripJoins.stripOfFace(mesh)).containsExactly(0, -1, 0, -1, -1, -1, -1, 1, -1, 2, 2);
    }
}
