package scenelens.geometry.optimise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import scenelens.geometry.normals.SharedVertices;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Triangulator;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class RepackingTest {
    private static Mesh repack(Mesh mesh, Primitives primitives, boolean cacheOrder) {
        return Repacking.apply(mesh, primitives, cacheOrder, Triangles.of(mesh).count(), Progress.NONE);
    }

    private static StorageFigures figures(Mesh mesh) {
        return StorageFigures.of(Meshes.asset(mesh), Progress.NONE);
    }

    @ParameterizedTest
    @EnumSource(Primitives.class)
    void keepsTheOrientedTrianglesAndTheLinesOfAnyMesh(Primitives primitives) {
        for (int seed = 0; seed < 150; seed++) {
            Mesh tangle = Meshes.tangle(seed);
            Mesh mesh = primitives == Primitives.QUAD_STRIPS || primitives == Primitives.SMALLEST
                    ? Triangulator.apply(tangle)
                    : tangle;
            Mesh repacked = repack(mesh, primitives, seed % 2 == 0);
            assertThat(Meshes.triangles(repacked)).as("seed %d", seed).isEqualTo(Meshes.triangles(mesh));
            assertThat(Meshes.triangles(repack(repacked, Primitives.TRIANGLES, false)))
                    .isEqualTo(Meshes.triangles(mesh));
            assertThat(Meshes.elements(repacked, Elements.Kind.SEGMENT))
                    .isEqualTo(Meshes.elements(mesh, Elements.Kind.SEGMENT));
        }
    }

    @Test
    void quadStripsKeepTheOrientedQuadsOfAnyMesh() {
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int[] quads = IntStream.range(0, random.nextInt(1, 80))
                    .flatMap(quad -> random.ints(0, 9).distinct().limit(4))
                    .toArray();
            float[] points = Meshes.grid(2).positions().array().floats();
            PrimitiveSet[] strips = QuadStrips.of(quads, 9, Progress.NONE).stream()
                    .map(strip -> PrimitiveSet.Indexed.narrowest(Mode.QUAD_STRIP, strip))
                    .toArray(PrimitiveSet[]::new);
            assertThat(Meshes.elements(Meshes.mesh(points, strips), Elements.Kind.FACE))
                    .as("seed %d", seed)
                    .isEqualTo(Meshes.elements(
                            Meshes.mesh(points, PrimitiveSet.Indexed.narrowest(Mode.QUADS, quads)),
                            Elements.Kind.FACE));
        }
    }

    @Test
    void aConcaveQuadStaysOutOfQuadStrips() {
        Mesh dart =
                Meshes.mesh(new float[] {0, 0, 0, 4, 0, 0, 1, 1, 0, 0, 4, 0}, new PrimitiveSet.Range(Mode.QUADS, 0, 4));
        assertThat(repack(dart, Primitives.QUAD_STRIPS, false).sets())
                .extracting(PrimitiveSet::mode)
                .containsExactly(Mode.TRIANGLES);
    }

    @Test
    void aGridTakesAboutOneStripPerRow() {
        Mesh grid = Meshes.grid(40);
        assertThat(figures(repack(grid, Primitives.QUAD_STRIPS, false)))
                .extracting(StorageFigures::primitiveSets, StorageFigures::indices)
                .containsExactly(40L, 40L * 82);
        StorageFigures strips = figures(repack(grid, Primitives.STRIPS, false));
        assertThat(strips.triangles()).isEqualTo(3200);
        assertThat(strips.primitiveSets()).isOne();
        assertThat(strips.indices()).isLessThanOrEqualTo(40 * 82 + 39 * 2);
    }

    @Test
    void aWheelIsOneFanAndThatIsItsSmallestForm() {
        int spokes = 20_000;
        int[] triangles = IntStream.range(0, spokes)
                .flatMap(i -> IntStream.of(1 + i, 1 + (i + 1) % spokes, 0))
                .toArray();
        Mesh wheel = Meshes.mesh(new float[3 * spokes + 3], PrimitiveSet.Indexed.narrowest(Mode.TRIANGLES, triangles));
        assertThat(repack(wheel, Primitives.SMALLEST, false).sets())
                .extracting(PrimitiveSet::mode, PrimitiveSet::length)
                .containsExactly(tuple(Mode.TRIANGLE_FAN, spokes + 2));
    }

    @Test
    void smallestIsNoLargerThanAnyOtherForm() {
        for (int seed = 0; seed < 40; seed++) {
            Mesh mesh = SharedVertices.of(Meshes.tangle(seed));
            long smallest = Repacking.bytes(repack(mesh, Primitives.SMALLEST, false));
            for (Primitives other : Primitives.values()) {
                assertThat(smallest).isLessThanOrEqualTo(Repacking.bytes(repack(mesh, other, false)));
            }
        }
    }

    @Test
    void cacheOrderLoadsFewVerticesTwice() {
        Mesh rows = repack(Meshes.grid(60), Primitives.TRIANGLES, false);
        // Row by row, each row of quads loads both its rows of 61 vertices.
        assertThat(figures(rows).cacheMisses()).isEqualTo(60 * 2 * 61);
        assertThat(figures(repack(rows, Primitives.TRIANGLES, true)).missesPerTriangle())
                .isLessThan(0.68);
    }

    @ParameterizedTest
    @CsvSource({"15, 1", "16, 2", "255, 2", "256, 4"})
    void indicesTakeTheNarrowestType(int side, int bytes) {
        assertThat(((PrimitiveSet.Indexed)
                                Repacking.narrowed(Meshes.grid(side)).sets().get(0))
                        .indexBytes())
                .isEqualTo(bytes);
    }
}
