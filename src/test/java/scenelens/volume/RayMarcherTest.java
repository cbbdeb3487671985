package scenelens.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import scenelens.geometry.camera.Camera;
import scenelens.option.Settings;
import scenelens.scene.grid.Grid;
import scenelens.scene.grid.IndexBox;
import scenelens.work.Progress;

final class RayMarcherTest {
    private static final Camera FRONT =
            new Camera(new Vector3d(15.5, 15.5, 100), new Vector3d(15.5), new Vector3d(0, 1, 0), 35, 90);
    private static final Grid SMOKE = Grids.cube("density", 32, (x, y, z) -> 1);
    private static final int MIDDLE = 4 * 9 + 4;

    @Test
    void opacityFollowsBeersLaw() {
        int[] pixels = render(null, new Matrix4d(), SMOKE);

        assertThat((pixels[MIDDLE] >>> 24) / 255.0).isCloseTo(1 - Math.exp(-1), within(0.04));
        assertThat(pixels[0]).isZero();
    }

    @Test
    void meshStopsTheRay() {
        float[] spans = new float[2 * 81];
        spans[2 * MIDDLE + 1] = 84.5f;
        spans[2 * MIDDLE + 3] = 60;
        spans[2 * MIDDLE - 2] = 200;
        spans[2 * MIDDLE - 1] = Float.POSITIVE_INFINITY;

        int[] pixels = render(spans, new Matrix4d(), SMOKE);

        assertThat((pixels[MIDDLE] >>> 24) / 255.0).isCloseTo(1 - Math.exp(-0.5), within(0.04));
        assertThat(pixels[MIDDLE + 1]).as("a mesh in front").isZero();
        assertThat(pixels[MIDDLE - 1]).as("a clipping plane behind").isZero();
    }

    @Test
    void smokeShadowsItself() {
        int[] pixels = render(null, new Matrix4d(), SMOKE);

        assertThat(pixels[MIDDLE - 9] & 0xFF).isGreaterThan((pixels[MIDDLE + 9] & 0xFF) + 10);
    }

    @Test
    void placementMovesThePicture() {
        int[] pixels = render(null, new Matrix4d().translation(30, 0, 0), SMOKE);

        assertThat(pixels[MIDDLE]).isZero();
        assertThat(pixels[MIDDLE + 3]).isNotZero();
    }

    @Test
    void fireLooksTheSameInAnyUnits() {
        int small = render(null, new Matrix4d(), Grids.cube("temperature", 32, (x, y, z) -> x / 16.0))[MIDDLE];
        int large = render(null, new Matrix4d(), Grids.cube("temperature", 32, (x, y, z) -> x * 64))[MIDDLE];

        assertThat(small).isEqualTo(large);
        assertThat(small >> 16 & 0xFF).isGreaterThan((small & 0xFF) + 100);
    }

    @Test
    void aRayThatGrazesAnEmptyBlockGoesOn() {
        RayMarcher marcher = marcher(new Matrix4d(), Grids.cube("density", 64, (x, y, z) -> z < 4 || z > 60 ? 1 : 0));
        for (int x = 0; x < 16; x++) {
            Vector3d eye = new Vector3d(x - 0.005, 20, 40);
            Camera camera = new Camera(eye, new Vector3d(eye.x, 20, 0), new Vector3d(0, 1, 0), 35, 0);
            RayMarcher.View view = new RayMarcher.View(camera, 1, 1, 1, null);
            assertThat(marcher.render(view, RayMarcher.Quality.FINE, Progress.NONE))
                    .doesNotContain(0);
        }
    }

    @Test
    void raysFromAnywhereStayWithinTheBricks() {
        Grid spoilt =
                Grids.cube("density", 15, (x, y, z) -> x == y ? Double.NaN : z == 3 ? Double.POSITIVE_INFINITY : 1);
        RayMarcher marcher = marcher(new Matrix4d(), spoilt);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 200; i++) {
            Vector3d eye = new Vector3d(random.nextInt(-2, 3), random.nextInt(-2, 3), random.nextInt(-2, 3))
                    .mul(8)
                    .sub(1, 1, 2);
            Camera camera = new Camera(eye, new Vector3d(7), new Vector3d(0, 1, 0), 90, i % 2 * 20);

            assertThat(marcher.render(
                            new RayMarcher.View(camera, 1, 9, 9, null), RayMarcher.Quality.COARSE, Progress.NONE))
                    .isNotEqualTo(new int[81]);
        }
    }

    @Test
    void aColoursWhiteBackgroundIsNoSmoke() {
        Grid colour = Grids.of("Cd", IndexBox.cube(2, 2, 2, 4), (x, y, z) -> new double[] {0.5, 0.5, 0.5}, 1, 1, 1);
        RayMarcher marcher = marcher(new Matrix4d(), colour);
        // A pixel for each voxel from 0 to 7.
        Camera camera = new Camera(new Vector3d(3.5, 3.5, 20), new Vector3d(3.5), new Vector3d(0, 1, 0), 35, 8);
        int[] pixels =
                marcher.render(new RayMarcher.View(camera, 1, 8, 8, null), RayMarcher.Quality.FINE, Progress.NONE);

        assertThat(IntStream.range(24, 32).mapToObj(at -> pixels[at] != 0))
                .containsExactly(false, false, true, true, true, true, false, false);
    }

    private static int[] render(float @Nullable [] spans, Matrix4dc placement, Grid grid) {
        return marcher(placement, grid)
                .render(new RayMarcher.View(FRONT, 1, 9, 9, spans), RayMarcher.Quality.FINE, Progress.NONE);
    }

    private static RayMarcher marcher(Matrix4dc placement, Grid grid) {
        SmokeDomain domain = SmokeDomain.of(Grids.volume(grid));
        SmokeLook look = SmokeFit.of(domain, Progress.NONE)
                .look()
                .with(Settings.DEFAULTS
                        .with(SmokeOptions.THICKNESS, 1.0 / 32)
                        .with(SmokeOptions.BRIGHTNESS, 0.5)
                        .with(SmokeOptions.SHADOW, 3.0));
        SmokeBricks bricks = SmokeBricks.of(domain, Progress.NONE).orElseThrow();
        return new RayMarcher(
                bricks, new SmokeShadow(bricks, look.density(), new Vector3d(0, 1, 0), Progress.NONE), look, placement);
    }
}
