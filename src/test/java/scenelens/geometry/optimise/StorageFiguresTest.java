package scenelens.geometry.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class StorageFiguresTest {
    @Test
    void theStripsOfOneSetAreNotCountedAsSets() {
        Mesh mesh = Cases.mesh(new PrimitiveSet.Runs(Mode.TRIANGLE_STRIP, 0, new int[] {0, 4, 8}), Cases.ladder());
        StorageFigures figures = StorageFigures.of(Cases.asset(mesh), Progress.NONE);

        assertThat(figures.primitiveSets()).isOne();
        assertThat(figures.strips()).isEqualTo(2);
        assertThat(figures.triangles()).isEqualTo(4);
    }
}
