package scenelens.scene.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.scene.Bounds;

class GridTest {
    @Test
    void aTreeCountsItsTilesVoxelsAndFindsThemAtNegativeCoordinates() {
        GridTreeBuilder builder = new GridTreeBuilder(0);
        long[] mask = new long[GridTree.LEAF_WORDS];
        int offset = GridTree.offset(-7, 2, 3);
        mask[offset / 64] = 1L << offset;
        builder.addLeaf(-8, 0, 0, mask);
        builder.addTile(8, 0, 0, 8, true, new double[] {5}, 0);
        builder.addTile(16, 0, 0, 8, false, new double[] {6}, 0);
        GridTree tree = builder.build();

        assertThat(offset).isEqualTo(64 + 2 * 8 + 3);
        assertThat(tree.activeVoxels()).isEqualTo(1 + 512);
        assertThat(tree.activeBox()).isEqualTo(new IndexBox(-7, 0, 0, 15, 7, 7));
        assertThat(IntStream.range(-9, 25).filter(x -> tree.isActive(x, 2, 3)))
                .containsExactly(-7, 8, 9, 10, 11, 12, 13, 14, 15);
    }

    @Test
    void wholeCoordinatesAreVoxelCentres() {
        assertThat(GridTransform.uniform(0.5).toWorld(IndexBox.cube(0, 0, 2, 8).faces()))
                .isEqualTo(new Bounds(-0.25, -0.25, 0.75, 3.75, 3.75, 4.75));
    }

    @Test
    void aFrustumWidensByItsTaperAndCanBeUndone() {
        GridTransform frustum = new GridTransform(
                "", new Matrix4d(), new Matrix4d(), new GridTransform.Frustum(new Bounds(0, 0, 0, 8, 4, 16), 0.25, 3));

        assertThat(frustum.toWorld(new Vector3d(8, 4, 0))).isEqualTo(new Vector3d(0.5, 0.25, 0));
        assertThat(frustum.toWorld(new Vector3d(8, 4, 16))).isEqualTo(new Vector3d(2, 1, 3));
        assertThat(frustum.toIndex(frustum.toWorld(new Vector3d(1, 3, 5))).distance(1, 3, 5))
                .isLessThan(1e-12);
    }
}
