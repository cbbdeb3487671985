package scenelens.check.volume;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.VolumeRules;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.IndexBox;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.volume.Grids;
import scenelens.work.Progress;

final class VolumeAnalysisTest {
    private static final Grid DENSITY = Grids.ones("density");

    @Test
    void cleanDomainHasNoFindings() {
        Grid onFaces = Grids.placed(Grids.vectors("velocity", 0, 0, 0), new Matrix4d().translation(-0.5, 0, 0));
        Grid coarser = Grids.placed(Grids.ones("flame"), new Matrix4d().scaling(2));
        Grid cold = Grids.cube("temperature", 4, (x, y, z) -> x + y + z == 0 ? 0 : -1);

        assertThat(check(DENSITY, onFaces, coarser, cold)).isEmpty();
    }

    @Test
    void nonFiniteVoxelsAreCountedAndNamed() {
        Grid spoilt = Grids.cube("flame", 12, (x, y, z) -> x == 9 && y == 2 && z < 2 ? 1.0 / z - 1.0 / 0 : 1);

        Finding finding = only(VolumeRules.NON_FINITE, DENSITY, spoilt);

        assertThat(finding.count()).isEqualTo(2);
        assertThat(finding.subject())
                .isEqualTo(new Reference.ToVoxels(
                        new ShapePath(NodePath.ROOT, Id.of("cache")),
                        1,
                        new Reference.Indices(new int[] {9, 2, 0, 9, 2, 1})));
    }

    @Test
    void negativeDensity() {
        assertThat(only(VolumeRules.NEGATIVE_DENSITY, Grids.cube("density", 4, (x, y, z) -> x - 0.5))
                        .count())
                .isEqualTo(16);
    }

    @Test
    void activeZeros() {
        assertThat(only(VolumeRules.ACTIVE_ZEROS, Grids.cube("density", 4, (x, y, z) -> x))
                        .count())
                .isEqualTo(16);
    }

    @Test
    void fogWithABackground() {
        Grid fog = Grids.of("density", IndexBox.cube(0, 0, 0, 2), (x, y, z) -> new double[] {1}, 0.25);

        assertThat(only(VolumeRules.FOG_BACKGROUND, fog).message()).contains("0.25");
    }

    @Test
    void emptyGrid() {
        Grid empty = Grids.of("flame", IndexBox.EMPTY, (x, y, z) -> new double[1], 0);

        assertThat(only(VolumeRules.EMPTY_GRID, DENSITY, empty).message()).contains("flame");
    }

    @Test
    void gridsThatDoNotLineUp() {
        Map.of(
                        "shifted",
                        new Matrix4d().translation(0.5, 0, 0),
                        "turned",
                        new Matrix4d().rotationY(0.1),
                        "apart",
                        new Matrix4d().translation(9, 0, 0))
                .forEach((word, matrix) -> assertThat(
                                only(VolumeRules.MISALIGNED, DENSITY, Grids.placed(Grids.ones("flame"), matrix))
                                        .message())
                        .contains(word));
    }

    private static Finding only(Rule rule, Grid... grids) {
        List<Finding> findings = check(grids);
        assertThat(findings).extracting(Finding::rule).containsExactly(rule);
        return findings.get(0);
    }

    private static List<Finding> check(Grid... grids) {
        return new VolumeAnalysis().run(Grids.asset(grids), Progress.NONE);
    }
}
