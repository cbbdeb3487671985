package scenelens.check.hair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import scenelens.geometry.hair.Grooms;
import scenelens.geometry.hair.Scalp;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.HairRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class RootAnalysisTest {
    /** A square from 0 to 10 in x and z, scaled there from a unit one, and strands of length 1 at these heights above it. */
    private static Asset head(float... heights) {
        DataArray corners = DataArray.of("v", 3, new float[] {0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0});
        Mesh scalp = new Mesh(
                "scalp",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, corners, null)),
                List.of(new PrimitiveSet.Range(Mode.QUADS, 0, 4)));
        float[][] strands = new float[heights.length][];
        Arrays.setAll(strands, i -> Grooms.strand(i, heights[i], 3, i, heights[i] + 1, 3));
        return Grooms.asset(AssetNode.builder("", "root")
                .shapes(List.of(Grooms.hair(strands)))
                .children(List.of(AssetNode.builder("", "t")
                        .transform(new Matrix4d().scale(10))
                        .shapes(List.of(scalp))
                        .build()))
                .build());
    }

    private static List<Finding> findings(float... heights) {
        return new RootAnalysis().run(head(heights), Progress.NONE);
    }

    @Test
    void aRootIsMeasuredToTheNearestFaceOrEdge() {
        List<Instance> scene =
                head(0, 0.5f, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4).instances();

        assertThat(new Scalp(scene, Progress.NONE).rootDistances(scene.get(0), Progress.NONE))
                .containsExactly(new double[] {0, 0.5, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 5}, within(1e-6));
    }

    @Test
    void rootsBeyondATwentiethOfTheLengthFloat() {
        assertThat(findings(0, 0, 0.04f, 0, 0.06f, 0, 3, 0)).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo(HairRules.FLOATING_ROOT);
            assertThat(((Reference.ToParts) Objects.requireNonNull(finding.subject()))
                            .indices()
                            .values())
                    .containsExactly(4, 6);
        });
        assertThat(findings(0, 0, 0.04f, 0, -0.04f, 0, 0, 0)).isEmpty();
    }

    @Test
    void aWholeGroomThatHasLiftedOffFloatsButCurvesFarFromAnySurfaceDoNot() {
        assertThat(findings(0.2f, 0.2f, 0.2f, 0.2f, 0.2f, 0.2f, 0.2f, 0.2f))
                .extracting(Finding::count)
                .containsExactly(8L);
        assertThat(findings(5, 5, 5, 5, 5, 5, 5, 5)).isEmpty();
    }
}
