package scenelens.check.hair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import scenelens.check.Fix;
import scenelens.geometry.hair.Grooms;
import scenelens.option.Settings;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.HairRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.work.Progress;

class HairAnalysisTest {
    private static final float[] CURVED = {0, 0, 0, 0, 1, 0, 1, 2, 0};

    @Test
    void aCleanGroomTripsNothingAndNeedsNoFix() {
        Asset asset = Grooms.asset(Grooms.field(50, 8));
        assertThat(new HairAnalysis().run(asset, Progress.NONE)).isEmpty();
        assertThat(new DropBadSegments().plan(asset, Settings.DEFAULTS, Progress.NONE))
                .isEmpty();
    }

    @Test
    void aRepeatWithinAStrandHasZeroLengthButOneAcrossStrandsHasNot() {
        assertThat(found(HairRules.ZERO_LENGTH_SEGMENT, CURVED, Grooms.strand(1, 2, 0, 1, 2, 0, 4, 0, 0)))
                .containsExactly(4);
    }

    @Test
    void aLoneRootIsAOneVertexStrand() {
        assertThat(found(HairRules.ONE_VERTEX_STRAND, CURVED, Grooms.strand(5, 5, 5)))
                .containsExactly(1);
    }

    @Test
    void nanIsNotFinite() {
        assertThat(found(HairRules.NON_FINITE, CURVED, Grooms.strand(0, 0, 0, 0, Float.NaN, 0)))
                .containsExactly(4);
    }

    @Test
    void aKinkTurnsByMoreThanARightAngle() {
        assertThat(found(HairRules.KINK, Grooms.strand(0, 0, 0, 1, 0, 0, 1, 1, 0, 2, 0, 0)))
                .containsExactly(2);
    }

    @Test
    void onlyAStrandFarFromTheRestIsAnOutlier() {
        float[][] strands = new float[12][];
        Arrays.setAll(strands, i -> Grooms.strand(0, 0, 0, 0, i == 3 ? 30 : i == 4 ? 1.5f : i == 5 ? 0.01f : 1, 0));
        assertThat(found(HairRules.LENGTH_OUTLIER, strands)).containsExactly(3, 5);
    }

    @Test
    void mitsubaMergesRepeatsAndTurnsBelowOneDegree() {
        // The turns are atan 0.01 = 0.57 degrees and atan 0.02 = 1.15 degrees.
        assertThat(found(
                        HairRules.MITSUBA_MERGES,
                        Grooms.strand(0, 0, 0, 1, 0, 0, 1, 0, 0, 2, 0.01f, 0),
                        Grooms.strand(0, 0, 0, 1, 0, 0, 2, 0.02f, 0)))
                .containsExactly(1, 2);
    }

    @Test
    void theFixLeavesOnlySoundSegments() {
        Asset asset = Grooms.asset(Grooms.hair(
                Grooms.strand(0, 0, 0, Float.NaN, 0, 0, 0, 0, 0, 0, 1, 0), Grooms.strand(2, 2, 2, 2, 2, 2)));
        Fix.Plan plan = new DropBadSegments()
                .plan(asset, Settings.DEFAULTS, Progress.NONE)
                .orElseThrow();
        assertThat(plan.changes()).isEqualTo("Removes 4 hair vertices, and 1 strand left without a segment.");
        assertThat(Grooms.only(plan.result()).points().floats()).containsExactly(0, 0, 0, 0, 1, 0);
    }

    private static int[] found(Rule rule, float[]... strands) {
        Finding finding = new HairAnalysis()
                .run(Grooms.asset(Grooms.hair(strands)), Progress.NONE).stream()
                        .filter(one -> one.rule().equals(rule))
                        .findFirst()
                        .orElseThrow();
        int[] indices = ((Reference.ToParts) Objects.requireNonNull(finding.subject()))
                .indices()
                .values();
        assertThat(finding.count()).isEqualTo(indices.length);
        return indices;
    }
}
