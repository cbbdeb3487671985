package scenelens.drawing.planar;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import scenelens.drawing.model.Spline;
import scenelens.util.IntList;
import scenelens.work.Progress;

class CurveFitterTest {
    private static final double SLACK = 1.8;

    @Property(tries = 30, seed = "6", shrinking = ShrinkingMode.OFF)
    void aFittedLoopAndItsPolygonStayWithinTheSlackOfEachOther(@ForAll long seed) {
        Random random = new Random(seed);
        int count = 12 + random.nextInt(200);
        double radius = 100 + random.nextDouble(900);
        double wave = random.nextBoolean() ? 0 : random.nextDouble(0.4);
        int lobes = 2 + random.nextInt(4);
        IntList points = new IntList();
        PlaneGraph.Builder builder = new PlaneGraph.Builder(count, count);
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            points.add((int) Math.round(radius * (1 + wave * Math.sin(lobes * angle)) * Math.cos(angle)));
            points.add((int) Math.round(radius * Math.sin(angle)));
            builder.addEdge(i, (i + 1) % count, 0);
        }
        builder.addVertices(points);
        Spline fitted = Chains.of(builder.build(), new int[count], SLACK, true, Progress.NONE)
                .get(0)
                .spline();
        points.add(points.get(0));
        points.add(points.get(1));
        List<Line2D> polygon = Splines.flattened(Spline.through(points.toArray()), 1);
        for (Spline spline : List.of(fitted, fitted.reversed())) {
            List<Line2D> curve = Splines.flattened(spline, 1);
            // Flattening an arc of the largest radius moves it by 0.3.
            assertThat(furthest(curve, polygon)).isLessThan(SLACK + 0.35);
            assertThat(furthest(polygon, curve)).isLessThan(SLACK + 0.35);
        }
    }

    private static double furthest(List<Line2D> from, List<Line2D> to) {
        return from.stream()
                .mapToDouble(piece -> to.stream()
                        .mapToDouble(other -> other.ptSegDist(piece.getP1()))
                        .min()
                        .orElseThrow())
                .max()
                .orElseThrow();
    }
}
