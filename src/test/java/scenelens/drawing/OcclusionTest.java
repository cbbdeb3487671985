package scenelens.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.visibility.Occlusion;
import scenelens.drawing.visibility.ScreenBoxes;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.camera.Camera;
import scenelens.work.Progress;

class OcclusionTest {
    private static final int SIDE = 48;

    @Property(tries = 12, seed = "7", shrinking = ShrinkingMode.OFF)
    void raysAgreeWithWhatIsCalledHiddenAndExposed(@ForAll long seed) {
        Random random = new Random(seed);
        List<Vector3d> corners = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            corners.addAll(ball(
                    new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).mul(0.5),
                    random.nextDouble(0.2, 1.4),
                    random.nextDouble(0.1)));
        }
        RayCaster scene = new RayCaster(corners, camera(random.nextBoolean() ? 4 : 0));
        Occlusion occlusion = occlusion(scene, true);

        for (int i = 0; i < 60; i++) {
            int triangle = random.nextInt(corners.size() / 3);
            Vector3d pixel = scene.projection()
                    .project(corners.get(3 * triangle)
                            .lerp(corners.get(3 * triangle + 1), random.nextDouble(0.01, 0.99), new Vector3d())
                            .lerp(corners.get(3 * triangle + 2), random.nextDouble(0.01, 0.99)));
            if (pixel != null && (occlusion.isHidden(triangle) || occlusion.isExposed(triangle))) {
                assertThat(scene.colorAt(pixel.x, pixel.y) == RayCaster.color(triangle))
                        .as("triangle %d shows", triangle)
                        .isEqualTo(occlusion.isExposed(triangle));
            }
        }
    }

    @Test
    void muchOfABallIsSortedOutUnlessItIsTranslucent() {
        RayCaster scene = new RayCaster(ball(new Vector3d(), 1.8, 0), camera(4));
        int count = scene.corners().size() / 3;
        Occlusion solid = occlusion(scene, true);

        assertThat(IntStream.range(0, count).filter(solid::isHidden).count()).isGreaterThan(count / 20);
        assertThat(IntStream.range(0, count).filter(solid::isExposed).count()).isGreaterThan(count / 20);
        assertThat(IntStream.range(0, count).filter(occlusion(scene, false)::isHidden))
                .isEmpty();
    }

    private static Camera camera(double parallelHeight) {
        return new Camera(new Vector3d(1, 2, 4.5), new Vector3d(), new Vector3d(0, 1, 0), 50, parallelHeight);
    }

    private static Occlusion occlusion(RayCaster scene, boolean solid) {
        ViewMesh mesh = new ViewMesh(
                scene.instances(),
                null,
                PageProjection.of(scene.camera(), RayCaster.SIZE, RayCaster.SIZE),
                Progress.NONE);
        return Occlusion.of(
                mesh,
                mesh.edges(Progress.NONE),
                new ScreenBoxes(mesh, Progress.NONE),
                triangle -> solid,
                Progress.NONE);
    }

    /** A rippled ball with a hole at each pole. */
    private static List<Vector3d> ball(Vector3d center, double radius, double ripple) {
        List<Vector3d> corners = new ArrayList<>();
        int[][] quad = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
        for (int cell = 0; cell < 2 * SIDE * SIDE; cell++) {
            for (int[] step : quad) {
                double around = (Math.floorDiv(cell, SIDE) + step[0]) % (2 * SIDE) * Math.PI / SIDE;
                double down = 0.3 + (cell % SIDE + step[1]) * (Math.PI - 0.6) / SIDE;
                corners.add(new Vector3d(0, radius * (1 + ripple * Math.sin(7 * around) * Math.sin(9 * down)), 0)
                        .rotateX(down)
                        .rotateY(around)
                        .add(center));
            }
        }
        return corners;
    }
}
