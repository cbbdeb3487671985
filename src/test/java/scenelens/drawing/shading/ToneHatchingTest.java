package scenelens.drawing.shading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import scenelens.drawing.model.Grouping;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.Spline;
import scenelens.drawing.planar.Faces;
import scenelens.drawing.planar.PlaneGraph;
import scenelens.drawing.planar.Segments;
import scenelens.drawing.planar.SnapRounder;
import scenelens.work.Progress;

class ToneHatchingTest {
    @Test
    void blackHasALineAtEverySpacingInBothDirections() {
        Look look = new Look(
                null,
                Map.of(LineKind.HATCH, new Look.Pen(1, null, true)),
                30,
                false,
                0.25,
                Grouping.NONE,
                new Look.Cleaning(2, 0, false),
                new Look.CutFaces(null, 5));
        Segments square = new Segments();
        square.add(0, 0, 100, 0, Segments.HARD);
        square.add(100, 0, 100, 100, Segments.HARD);
        square.add(100, 100, 0, 100, Segments.HARD);
        square.add(0, 100, 0, 0, Segments.HARD);
        PlaneGraph graph = SnapRounder.round(square, look.steps(), Progress.NONE);
        int[] colors = {0, 0xFF000000};

        List<Spline> lines = ToneHatching.of(
                        graph,
                        new Faces(graph, Progress.NONE),
                        colors,
                        colors,
                        look,
                        new Look.Hatching(5, 1),
                        new LineStyles(look),
                        Progress.NONE)
                .get(0)
                .lines();

        for (int slope : new int[] {-1, 1}) {
            double[] across = lines.stream()
                    .filter(line -> slope * (line.endX() - line.startX()) * (line.endY() - line.startY()) > 0)
                    .mapToDouble(line -> (line.startY() - slope * line.startX()) / Math.sqrt(2) / look.steps())
                    .sorted()
                    .toArray();
            assertThat(across).hasSizeBetween(26, 29);
            for (int i = 1; i < across.length; i++) {
                assertThat(across[i] - across[i - 1]).isCloseTo(5, within(0.15));
            }
        }
    }
}
