package scenelens.geometry.hair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;

class SplinesTest {
    private static final Hair ARCH = Grooms.hair(Grooms.strand(0, 0, 0, 0, 6, 0, 6, 6, 0, 6, 0, 0));

    /** x and y of the first, the middle and the last point. */
    private static double[] landmarks(Hair hair) {
        DataArray points = Splines.flattened(hair).points();
        return IntStream.of(0, points.rows() / 2, points.rows() - 1)
                .boxed()
                .flatMapToDouble(row -> DoubleStream.of(points.get(row, 0), points.get(row, 1)))
                .toArray();
    }

    @Test
    void eachBasisRunsWhereItsWeightsSay() {
        assertThat(landmarks(ARCH.withBasis(Hair.Basis.B_SPLINE)))
                .containsExactly(new double[] {1, 5, 3, 5.75, 5, 5}, within(1e-5));
        assertThat(landmarks(ARCH.withBasis(Hair.Basis.PINNED_B_SPLINE)))
                .containsExactly(new double[] {0, 0, 3, 5.75, 6, 0}, within(1e-5));
        assertThat(landmarks(ARCH.withBasis(Hair.Basis.BEZIER)))
                .containsExactly(new double[] {0, 0, 3, 4.5, 6, 0}, within(1e-5));
        assertThat(landmarks(ARCH.withBasis(Hair.Basis.CATMULL_ROM)))
                .containsExactly(new double[] {0, 6, 3, 6.75, 6, 6}, within(1e-5));
    }

    @Test
    void aPolylineBecomesASplineThroughItsPoints() {
        DataArray curve = Splines.flattened(Splines.bSplines(ARCH)).points();
        assertThat(curve.select(new int[] {0, 4, 8, 12}).floats())
                .containsExactly(ARCH.points().floats(), within(1e-5f));
    }

    @Test
    void aStrandOfVeryUnevenSegmentsDoesNotSwingOut() {
        Hair uneven = Grooms.hair(Grooms.strand(0, 0, 0, 0, 0.1f, 0, 0, 0.2f, 0, 0, 9, 0));
        assertThat(Strands.length(Splines.flattened(Splines.bSplines(uneven)), 0))
                .isCloseTo(9, within(1e-5));
    }

    @Test
    void aPeriodicStrandCloses() {
        assertThat(landmarks(ARCH.withPeriodic(true))).containsExactly(0, 0, 6, 6, 0, 0);
        assertThat(landmarks(ARCH.withBasis(Hair.Basis.B_SPLINE).withPeriodic(true)))
                .containsExactly(new double[] {1, 5, 5, 1, 1, 5}, within(1e-5));
    }

    @Test
    void aBSplineKeepsItsControlPointsAndOneSegmentGetsFour() {
        assertThat(Splines.bSplines(ARCH.withBasis(Hair.Basis.B_SPLINE))
                        .points()
                        .floats())
                .containsExactly(ARCH.points().floats());
        assertThat(Splines.bSplines(Grooms.hair(Grooms.strand(0, 0, 0, 0, 1, 0)))
                        .points()
                        .floats())
                .containsExactly(0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0);
    }
}
