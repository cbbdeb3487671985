package scenelens.geometry.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class CompactionTest {
    private static Mesh only(Asset asset) {
        return (Mesh) asset.shapes().get(0);
    }

    @Test
    void keepsWhatAnyMeshDrawsAndLeavesNothingMoreToDo() {
        for (int seed = 0; seed < 300; seed++) {
            Mesh mesh = Meshes.tangle(seed);
            Asset once = Compaction.exact(Meshes.asset(mesh), Progress.NONE);
            for (Elements.Kind kind : Elements.Kind.values()) {
                assertThat(Meshes.elements(only(once), kind))
                        .as("seed %d", seed)
                        .isEqualTo(Meshes.elements(mesh, kind));
            }
            assertThat(only(Compaction.exact(once, Progress.NONE))
                            .positions()
                            .array()
                            .rows())
                    .isEqualTo(only(once).positions().array().rows());
        }
    }

    @Test
    void dropsDuplicateAndUnusedRowsAndKeepsAnArrayShared() {
        Mesh first = Meshes.mesh(
                new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 9, 9, 9, 0, 1, 0, 1, -0f, 0, 1, 1, 0},
                new PrimitiveSet.Range(Mode.TRIANGLES, 0, 3));
        Mesh second = new Mesh("", first.attributes(), List.of(new PrimitiveSet.Range(Mode.TRIANGLES, 4, 3)));
        Asset result = Compaction.exact(Meshes.asset(first, second), Progress.NONE);
        assertThat(result.arrays())
                .singleElement()
                .extracting(DataArray::floats)
                .isEqualTo(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
        assertThat(((PrimitiveSet.Indexed)
                                ((Mesh) result.shapes().get(1)).sets().get(0))
                        .indices())
                .containsExactly(2, 1, 3);
    }

    @Test
    void withinAToleranceNothingMovesFurtherAndNothingCloserIsLeft() {
        for (int seed = 0; seed < 30; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            float[] points = new float[900];
            for (int i = 0; i < points.length; i++) {
                points[i] = (float) random.nextDouble(-1, 1);
            }
            double tolerance = random.nextDouble(0.05, 0.6);
            Mesh mesh = Meshes.mesh(points, new PrimitiveSet.Range(Mode.POINTS, 0, 300));
            Mesh merged = only(Compaction.within(Meshes.asset(mesh), tolerance, 0, Progress.NONE));
            DataArray kept = merged.positions().array();
            for (int point = 0; point < 300; point++) {
                Vector3d now = kept.get(merged.points().vertex(point), new Vector3d());
                assertThat(now.distance(mesh.positions().array().get(point, new Vector3d())))
                        .isLessThanOrEqualTo(tolerance);
                assertThat(IntStream.range(0, kept.rows())
                                .filter(row -> kept.get(row, new Vector3d()).distance(now) <= tolerance)
                                .count())
                        .isOne();
            }
        }
    }
}
