package scenelens.geometry.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.scene.Bounds;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;
import scenelens.ui.viewport.display.Scenes;
import scenelens.work.Progress;

class TotalsTest {
    /** Two by two, in the plane z = 0. */
    private static final Mesh SQUARE = Scenes.strips(2);

    private static Asset asset(AssetNode root) {
        return Asset.of(Path.of("made"), "", root, List.of(), Conventions.of(UpAxis.Y));
    }

    private static AssetNode above(Matrix4dc transform, AssetNode... children) {
        return AssetNode.builder("", "")
                .transform(transform)
                .children(List.of(children))
                .build();
    }

    @Test
    void aBillionPlacementsCostWhatTheirGraphDoes() {
        AssetNode row = AssetNode.builder("", "").shapes(List.of(SQUARE)).build();
        for (int level = 0; level < 30; level++) {
            row = above(AssetNode.IDENTITY, row, above(new Matrix4d().translation(Math.scalb(2.0, level), 0, 0), row));
        }
        Asset asset = asset(row);
        Totals totals = Totals.of(asset, Progress.NONE);

        assertThat(totals.triangles()).isEqualTo(8L << 30);
        assertThat(totals.area()).isEqualTo(0x4p30);
        assertThat(totals.bounds()).isEqualTo(new Bounds(0, 0, 0, 0x2p30, 2, 0)).isEqualTo(Extents.around(row));
        assertThat(totals.centroid().distance(0x1p30, 1, 0)).isLessThan(1e-3);
        assertThat(asset.firstInstances()).extracting(Instance::shape).containsExactly(SQUARE);
    }

    @Property(tries = 50, seed = "1")
    void aGraphAddsUpToItsPlacedTriangles(@ForAll long seed) {
        Random random = new Random(seed);
        List<AssetNode> nodes = new ArrayList<>(
                List.of(AssetNode.builder("", "").shapes(List.of(SQUARE)).build()));
        for (int i = 0; i < 6; i++) {
            Matrix4d transform = new Matrix4d().translation(random.nextGaussian(), random.nextGaussian(), 1);
            if (random.nextBoolean()) {
                transform
                        .rotateXYZ(random.nextDouble(6), random.nextDouble(6), 1)
                        .scale(random.nextGaussian(), 1, 2);
            }
            nodes.add(above(transform, nodes.get(i), nodes.get(random.nextInt(i + 1))).toBuilder()
                    .shapes(random.nextBoolean() ? List.of(SQUARE) : List.of())
                    .build());
        }
        Asset asset = asset(nodes.get(6));
        Bounds.Builder box = new Bounds.Builder();
        Vector3d moment = new Vector3d();
        double area = 0;
        for (Instance instance : asset.instances()) {
            Matrix4dc world = instance.world();
            double own = world.transformDirection(new Vector3d(2, 0, 0))
                    .cross(world.transformDirection(new Vector3d(0, 2, 0)))
                    .length();
            area += own;
            moment.fma(own, world.transformPosition(new Vector3d(1, 1, 0)));
            for (int corner = 0; corner < 4; corner++) {
                box.add(world.transformPosition(new Vector3d(2 * (corner & 1), corner & 2, 0)));
            }
        }
        Totals totals = Totals.of(asset, Progress.NONE);

        assertThat(totals.area()).isCloseTo(area, within(1e-8));
        assertThat(totals.centroid().distance(moment.div(area))).isLessThan(1e-8);
        assertThat(totals.bounds().toArray()).containsExactly(box.build().toArray(), within(1e-8));
        assertThat(asset.firstInstances()).containsExactly(asset.instances().get(0));
    }
}
