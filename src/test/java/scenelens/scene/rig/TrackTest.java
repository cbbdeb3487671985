package scenelens.scene.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.scene.shape.DataArray;

class TrackTest {
    @Test
    void linearKeysBlendAndTheEndsHold() {
        Track track = track(Track.Target.WEIGHTS, Track.Interpolation.LINEAR, 10, 0, 20, 1);

        assertThat(track.sample(1.5)).containsExactly(12.5, 0.25);
        assertThat(track.sample(-5)).containsExactly(10, 0);
        assertThat(track.sample(50)).containsExactly(20, 1);
    }

    @Test
    void aStepChangesAtTheTimeThatItsFloatStandsFor() {
        Track track = new Track(
                new NodeKey(""),
                Track.Target.WEIGHTS,
                Track.Interpolation.STEP,
                DataArray.of("", 1, new float[] {0, 0.1f}),
                DataArray.of("", 1, new float[] {3, 4}));

        assertThat(track.sample(0.0999)).containsExactly(3);
        assertThat(track.sample(0.1)).containsExactly(4);
    }

    @Test
    void aSplineScalesItsTangentsByTheTimeBetweenKeys() {
        // t cubed, whose slope is 3 at t = 1 and 27 at t = 3.
        Track track = track(Track.Target.WEIGHTS, Track.Interpolation.CUBIC_SPLINE, 99, 1, 3, 27, 27, 99);

        assertThat(track.sample(1.5)).containsExactly(new double[] {3.375}, within(1e-12));
    }

    @Test
    void aRotationTurnsEvenlyAndTheShortWay() {
        float half = (float) Math.sqrt(0.5);
        double[] q = track(Track.Target.ROTATION, Track.Interpolation.LINEAR, 0, 0, 0, 1, 0, 0, -half, -half)
                .sample(1.5);
        Vector3d turned = new Quaterniond(q[0], q[1], q[2], q[3]).transform(new Vector3d(1, 0, 0));

        assertThat(Math.toDegrees(Math.atan2(turned.y, turned.x))).isCloseTo(22.5, within(1e-5));
    }

    @Test
    void aMirroringMatrixComesBackFromItsParts() {
        Matrix4d matrix =
                new Matrix4d().translate(1, 2, 3).rotateXYZ(0.3, -1, 2).scale(2, -3, 4);

        assertThat(Trs.of(matrix).scale().distance(-2, 3, 4)).isLessThan(1e-12);
        assertThat(Trs.of(matrix).matrix().equals(matrix, 1e-12)).isTrue();
    }

    /** With keys at 1 and 3 seconds. */
    private static Track track(Track.Target target, Track.Interpolation interpolation, float... values) {
        return new Track(
                new NodeKey(""),
                target,
                interpolation,
                DataArray.of("", 1, new float[] {1, 3}),
                DataArray.of("", 1, values));
    }
}
