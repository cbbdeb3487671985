package scenelens.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.UvRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class CheckerTest {
    @TempDir
    Path folder;

    @Test
    void aCleanModelHasNoFindings() throws IOException {
        assertThat(Checker.check(Cases.obj(folder, Cases.CUBE), Progress.NONE)).isEmpty();
    }

    @Test
    void aFindingNamesItsElementsInTheirOwnGroupAndGivesTheFirstLine() throws IOException {
        Asset asset = Cases.obj(folder, Cases.SQUARE + "g a;f 1 2 3;g b;f 1 3 4;f 1 2 3;f 1 3 4");
        Finding finding = Checker.check(asset, Progress.NONE).get(0);

        assertThat(finding.rule()).isEqualTo(MeshRules.DUPLICATE_FACE);
        assertThat(finding.location()).isEqualTo(Location.atLine(asset.file(), 9));
        assertThat(finding.subject())
                .isEqualTo(Reference.parts(asset.instances().get(1).path(), Reference.Domain.FACE, 1, 2));
        assertThat(finding.message()).contains("2 faces", "face 1 of \"b\"");
    }

    @Test
    void theTrianglesThatJoinStripsAreNoFaults() {
        Asset joined = Cases.asset(
                Cases.mesh(Cases.indexed(Mode.TRIANGLE_STRIP, 0, 1, 2, 3, 3, 4, 4, 5, 6, 7), Cases.ladder()));

        assertThat(Checker.check(joined, Progress.NONE)).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo(MeshRules.BOUNDARY_EDGE);
            assertThat(finding.count()).isEqualTo(8);
        });
    }

    @Test
    void levelsOfDetailThatShareAnArrayAreNotOneSurface() {
        Attribute positions = Cases.ladder();
        List<AssetNode> levels = Stream.of("near", "far")
                .map(name -> AssetNode.builder(name, "Geode")
                        .shapes(List.of(Cases.mesh(Cases.indexed(Mode.TRIANGLES, 0, 1, 2), positions)))
                        .build())
                .toList();
        AssetNode.Builder parent = AssetNode.builder("", "LOD").children(levels);

        assertThat(Cases.count(Cases.asset(parent.build()), MeshRules.DUPLICATE_FACE))
                .isEqualTo(1);
        assertThat(Cases.count(Cases.asset(parent.shownChildren(new BitSet()).build()), MeshRules.DUPLICATE_FACE))
                .isZero();
    }

    @Test
    void verticesThatAreSplitForTheirNormalsAreNotUnwelded() {
        Attribute positions =
                Cases.values(Attribute.Semantic.POSITION, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1);
        Attribute normals =
                Cases.values(Attribute.Semantic.NORMAL, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0);
        PrimitiveSet set = new PrimitiveSet.Range(Mode.TRIANGLES, 0, 6);

        assertThat(Cases.count(Cases.asset(Cases.mesh(set, positions, normals)), MeshRules.UNWELDED_VERTEX))
                .isZero();
        assertThat(Cases.count(Cases.asset(Cases.mesh(set, positions)), MeshRules.UNWELDED_VERTEX))
                .isEqualTo(2);
    }

    @Test
    void objectsThatPassThroughEachOtherDoNotIntersectThemselves() throws IOException {
        String second = Cases.box(0.4, 1.7).replace("v 0.4 ", "v 0.3 ") + Cases.OUTWARD;

        assertThat(Cases.count(Cases.obj(folder, Cases.CUBE + "o b;" + second), MeshRules.SELF_INTERSECTION))
                .isZero();
        assertThat(Cases.count(Cases.obj(folder, Cases.CUBE + second), MeshRules.SELF_INTERSECTION))
                .isEqualTo(6);
    }

    @Test
    void everyOneOfThousandsOfStackedFacesIsCounted() throws IOException {
        Asset asset = Cases.obj(folder, Cases.SQUARE + "vt 0 0;vt 1 0;vt 1 1;" + "f 1/1 2/2 3/3;".repeat(2000));

        assertThat(Checker.check(asset, Progress.NONE))
                .extracting(finding -> finding.rule().id() + " " + finding.count())
                .containsExactly(
                        "mesh.duplicate-face 1999",
                        "mesh.non-manifold-edge 3",
                        "mesh.unused-vertex 1",
                        "uv.overlap 2000");
    }

    @Test
    void aSmallIslandDeepInsideALargeOneIsFound() throws IOException {
        int side = 120;
        StringBuilder grid = new StringBuilder();
        for (int i = 0; i < side * side; i++) {
            grid.append("v " + i % side + " " + i / side + " 0;vt " + i % side + " " + i / side + ";");
            if (i % side > 0 && i >= side) {
                grid.append(String.format(Locale.ROOT, "f %1$d/%1$d %2$d/%2$d -1/-1 -2/-2;", i - side, i - side + 1));
            }
        }
        String island = "v 0 0 9;v 1 0 9;v 0 1 9;vt 60.2 60.2;vt 60.8 60.2;vt 60.2 60.8;f -3/-3 -2/-2 -1/-1";

        assertThat(Cases.count(Cases.obj(folder, grid.toString()), UvRules.OVERLAP))
                .isZero();
        assertThat(Cases.count(Cases.obj(folder, grid + island), UvRules.OVERLAP))
                .isEqualTo(2);
    }

    @Test
    void edgeCountsAgreeWithCountingPairsOnRandomPolygons() throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 30; round++) {
            StringBuilder text = new StringBuilder(Cases.CUBE_POSITIONS);
            Map<Set<Integer>, List<Integer>> startsByEdge = new HashMap<>();
            for (int face = 0; face < 12; face++) {
                int[] corners = random.ints(1, 9)
                        .distinct()
                        .limit(3 + random.nextInt(3))
                        .toArray();
                text.append(random.nextInt(4) == 0 ? "g g" + face + ";f" : "f");
                for (int k = 0; k < corners.length; k++) {
                    text.append(' ').append(corners[k]);
                    startsByEdge
                            .computeIfAbsent(
                                    Set.of(corners[k], corners[(k + 1) % corners.length]), unused -> new ArrayList<>())
                            .add(corners[k]);
                }
                text.append(';');
            }
            Asset asset = Cases.obj(folder, text.toString());
            Map<Rule, Predicate<List<Integer>>> definitions = Map.of(
                    MeshRules.BOUNDARY_EDGE, starts -> starts.size() == 1,
                    MeshRules.NON_MANIFOLD_EDGE, starts -> starts.size() > 2,
                    MeshRules.INCONSISTENT_WINDING,
                            starts -> starts.size() == 2 && starts.get(0).equals(starts.get(1)));
            definitions.forEach((rule, holds) -> assertThat(Cases.count(asset, rule))
                    .as("%s of %s", rule.id(), text)
                    .isEqualTo(startsByEdge.values().stream().filter(holds).count()));
        }
    }
}
