package scenelens.geometry.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.scene.UpAxis;

class CameraMovesTest {
    private static final Camera FRONT = new Camera(new Vector3d(0, 0, 10), new Vector3d(), UpAxis.Y.vector(), 90, 0);

    private static void assertAt(@Nullable Vector3dc actual, double x, double y, double z) {
        assertThat(Objects.requireNonNull(actual).distance(x, y, z))
                .as("%s", actual)
                .isLessThan(1e-9);
    }

    @Test
    void orbitsLikeATurntableAndStopsAtThePole() {
        assertAt(CameraMoves.orbit(FRONT, UpAxis.Y, Math.PI / 2, 0).eye(), 10, 0, 0);
        Camera above = CameraMoves.orbit(FRONT, UpAxis.Y, 0, 3);
        assertAt(above.eye(), 0, 10, 0);
        assertAt(above.right(), 1, 0, 0);
        assertAt(CameraMoves.orbit(above, UpAxis.Y, 0, -Math.PI / 2).eye(), 0, 0, 10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void zoomKeepsTheAnchorUnderThePointer(boolean orthographic) {
        Camera camera = CameraMoves.orthographic(FRONT, orthographic);
        Vector3d anchor = new Vector3d(5, 2, 0);
        assertAt(new Projection(camera, 400, 200).project(anchor), 250, 80, 10);
        Projection closer = new Projection(CameraMoves.zoom(camera, anchor, 0.5), 400, 200);
        assertAt(closer.project(anchor), 250, 80, 5);
        assertThat(closer.pixelSize()).isCloseTo(0.05, within(1e-12));
        assertThat(closer.ray(250, 80, 1).toPoint(anchor)).isFinite();
    }

    @Test
    void panMovesTheSceneWithThePointer() {
        assertAt(new Projection(CameraMoves.pan(FRONT, 3, 1), 400, 200).project(new Vector3d()), 230, 110, 10);
    }

    @Test
    void standardViewsFollowTheUpAxis() {
        assertAt(CameraMoves.from(FRONT, CameraMoves.Side.FRONT, UpAxis.Z).eye(), 0, -10, 0);
        Camera top = CameraMoves.from(FRONT, CameraMoves.Side.TOP, UpAxis.Z);
        assertAt(top.eye(), 0, 0, 10);
        assertAt(top.upward(), 0, 1, 0);
    }
}
