package scenelens.ui.wizard;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraMoves;
import scenelens.geometry.camera.CameraOptions;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.ui.model.Command;

/** A camera as the text of its fields, and the buttons that move it. */
final class CameraFields {
    private static final double TURN = Math.toRadians(15);
    private static final double NEARER = 0.8;

    private CameraFields() {}

    /** Without digits that would move the picture by far less than a pixel. */
    static Settings of(Camera camera) {
        int decimals = 6 - (int) Math.floor(Math.log10(camera.heightAt(camera.distance())));
        return CameraOptions.of(new Camera(
                rounded(camera.eye(), decimals),
                rounded(camera.target(), decimals),
                rounded(camera.up(), 6),
                camera.fovDegrees(),
                rounded(camera.orthoHeight(), decimals)));
    }

    /** Whether the settings place a camera, rather than leave it to be framed. */
    static boolean arePlaced(Settings settings) {
        Vector3dc eye = settings.find(CameraOptions.EYE);
        Vector3dc target = settings.find(CameraOptions.TARGET);
        Vector3dc up = settings.find(CameraOptions.UP);
        return eye != null
                && target != null
                && eye.distanceSquared(target) > 0
                && (up == null || up.lengthSquared() > 0);
    }

    /** For a form whose settings {@link #arePlaced}. */
    static List<Command> moves(ExportForm form, UpAxis axis) {
        Function<UnaryOperator<Camera>, Runnable> move = change -> () -> form.fill(
                CameraOptions.ALL,
                of(change.apply(CameraOptions.camera(form.request().settings(), Bounds.EMPTY, axis, 1))));
        return List.of(
                Command.action(
                                "orbit-left",
                                "Orbit to the left",
                                move.apply(camera -> CameraMoves.orbit(camera, axis, -TURN, 0)))
                        .icon(MaterialDesignA.ARROW_LEFT),
                Command.action(
                                "orbit-right",
                                "Orbit to the right",
                                move.apply(camera -> CameraMoves.orbit(camera, axis, TURN, 0)))
                        .icon(MaterialDesignA.ARROW_RIGHT),
                Command.action(
                                "orbit-up",
                                "Orbit upwards",
                                move.apply(camera -> CameraMoves.orbit(camera, axis, 0, TURN)))
                        .icon(MaterialDesignA.ARROW_UP),
                Command.action(
                                "orbit-down",
                                "Orbit downwards",
                                move.apply(camera -> CameraMoves.orbit(camera, axis, 0, -TURN)))
                        .icon(MaterialDesignA.ARROW_DOWN),
                Command.action(
                                "move-nearer",
                                "Move nearer",
                                move.apply(camera -> CameraMoves.zoom(camera, camera.target(), NEARER)))
                        .icon(MaterialDesignP.PLUS),
                Command.action(
                                "move-away",
                                "Move away",
                                move.apply(camera -> CameraMoves.zoom(camera, camera.target(), 1 / NEARER)))
                        .icon(MaterialDesignM.MINUS));
    }

    private static Vector3dc rounded(Vector3dc vector, int decimals) {
        return new Vector3d(
                rounded(vector.x(), decimals), rounded(vector.y(), decimals), rounded(vector.z(), decimals));
    }

    private static double rounded(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .doubleValue();
    }
}
