package scenelens.geometry.hair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import scenelens.scene.Stated;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.HairRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;
import scenelens.work.Progress;

class StrandChainsTest {
    @Test
    void shuffledSegmentsChainFromRootToTip() {
        assertThat(strands(lines(2, 3, 5, 6, 0, 1, 4, 5, 1, 2))).containsExactly("0 1 2 3", "4 5 6");
    }

    @Test
    void aFlippedEdgeFollowsTheMajority() {
        assertThat(strands(lines(0, 1, 2, 1, 2, 3, 3, 4))).containsExactly("0 1 2 3 4");
    }

    @Test
    void unindexedSegmentsJoinWhereTheOneBeforeEnded() {
        DataArray points = DataArray.of("v", 3, new float[] {0, 0, 0, 1, 0, 0, 1, 0, 0, 2, 0, 0, 5, 0, 0, 6, 0, 0});
        assertThat(strands(chain(points, new PrimitiveSet.Range(Mode.LINES, 0, 6))))
                .containsExactly("0 1 2", "5 6");
    }

    @Test
    void stripsThatOnlyTouchStayApart() {
        DataArray points = DataArray.of("v", 3, new float[] {0, 0, 0, 1, 0, 0, 2, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0});
        assertThat(strands(chain(points, new PrimitiveSet.Runs(Mode.LINE_STRIP, 0, new int[] {0, 3, 6}))))
                .containsExactly("0 1 2", "2 3 4");
    }

    @Test
    void aForkStartsAStrandOfItsOwn() {
        StrandChains chains = lines(0, 1, 1, 2, 1, 3);
        assertThat(strands(chains)).containsExactly("0 1 2", "1 3");
        assertThat(chains.branches()).isEqualTo(1);
        assertThat(chains.branching()).containsExactly(1);
    }

    @Test
    void strandsFromOneRootKeepTheirDirection() {
        StrandChains chains = lines(0, 1, 1, 2, 0, 3, 3, 4);
        assertThat(strands(chains)).containsExactlyInAnyOrder("0 1 2", "0 3 4");
        assertThat(chains.branches()).isEqualTo(1);
    }

    @Test
    void aLoopEndsAtItsRoot() {
        StrandChains chains = chain(axis(), new PrimitiveSet.Range(Mode.LINE_LOOP, 0, 3));
        assertThat(strands(chains)).containsExactly("0 1 2 0");
        assertThat(chains.loops()).containsExactly(0);
    }

    @Test
    void aBrokenIndexCutsTheStrand() {
        assertThat(strands(lines(0, 1, 1, 99, 99, 2, 2, 3))).containsExactly("0 1", "2 3");
    }

    @Test
    void anySegmentsAreEachUsedOnce() {
        SplittableRandom random = new SplittableRandom(3);
        for (int round = 0; round < 500; round++) {
            int[] indices = random.ints(2L * random.nextInt(1, 12), 0, 10).toArray();
            Hair hair = lines(indices).hair();
            int length = IntStream.range(0, indices.length / 2)
                    .map(s -> Math.abs(indices[2 * s] - indices[2 * s + 1]))
                    .sum();
            assertThat(hair.points().rows()).isEqualTo(indices.length / 2 + hair.strandCount());
            assertThat(Arrays.stream(Strands.lengths(hair)).sum()).isEqualTo(length);
        }
    }

    @Test
    void treatingAsHairKeepsFacesAndTheLinesMaterial() {
        IntRuns.Builder materials = new IntRuns.Builder(0);
        materials.set(1, 1);
        Mesh mesh = new Mesh(
                "mixed",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, axis(), null)),
                List.of(new PrimitiveSet.Range(Mode.LINE_LOOP, 0, 3), new PrimitiveSet.Range(Mode.TRIANGLES, 0, 3)),
                materials.build(),
                null,
                Stated.NONE);
        Asset asset = Grooms.asset(mesh)
                .withMaterials(List.of(Material.of("fur", Surface.PLAIN), Material.of("skin", Surface.PLAIN)));

        LinesAsHair.Result result = LinesAsHair.convert(asset, asset.shapes(), Progress.NONE);

        List<Instance> placed = result.asset().instances();
        assertThat(((Mesh) placed.get(0).shape()).faceMaterial(0)).isEqualTo(1);
        assertThat(((Mesh) placed.get(0).shape()).segments().count()).isZero();
        assertThat(placed.get(1).material(-1).name()).isEqualTo("fur");
        assertThat(result.findings()).extracting(Finding::rule).containsExactly(HairRules.LOOP);
    }

    @Test
    void linesBesideAHiddenChildAreStillShownAsHair() {
        Mesh lines = new Mesh(
                        "",
                        List.of(Attribute.perVertex(Attribute.Semantic.POSITION, axis(), null)),
                        List.of(new PrimitiveSet.Range(Mode.LINE_STRIP, 0, 3)))
                .withMaterials(IntRuns.constant(0));
        AssetNode hidden = AssetNode.builder("hidden", "Group")
                .shapes(List.of(lines.withMaterials(IntRuns.constant(-1))))
                .build();
        Asset asset = Grooms.asset(lines)
                .withMaterials(List.of(Material.of("fur", Surface.PLAIN)))
                .withRoot(AssetNode.builder("", "Group")
                        .shapes(List.of(lines))
                        .children(List.of(hidden))
                        .shownChildren(new BitSet())
                        .build());

        Asset groomed =
                LinesAsHair.convert(asset, asset.shapes(), Progress.NONE).asset();

        assertThat(groomed.instances())
                .hasSize(2)
                .filteredOn(Instance::shown)
                .extracting(placed -> placed.material(-1).name())
                .containsExactly("fur");
    }

    /** Row i lies at x = i. */
    private static DataArray axis() {
        float[] values = new float[30];
        IntStream.range(0, 10).forEach(i -> values[3 * i] = (float) i);
        return DataArray.of("v", 3, values);
    }

    private static StrandChains lines(int... indices) {
        return chain(axis(), PrimitiveSet.Indexed.narrowest(Mode.LINES, indices));
    }

    private static StrandChains chain(DataArray points, PrimitiveSet set) {
        return StrandChains.of(
                new Mesh("", List.of(Attribute.perVertex(Attribute.Semantic.POSITION, points, null)), List.of(set)),
                List.of(),
                Progress.NONE);
    }

    private static List<String> strands(StrandChains chains) {
        Hair hair = chains.hair();
        return IntStream.range(0, hair.strandCount())
                .mapToObj(strand -> IntStream.range(hair.starts()[strand], hair.starts()[strand + 1])
                        .mapToObj(row -> Words.number(hair.points().get(row, 0)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
