package scenelens.scene.rig;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A transform that scales, then rotates, then moves. */
public record Trs(Vector3dc translation, Quaterniondc rotation, Vector3dc scale) {
    /** The parts of a matrix. A mirror becomes a negative scale along x, and shear is lost. */
    public static Trs of(Matrix4dc matrix) {
        Vector3d scale = matrix.getScale(new Vector3d());
        scale.x *= matrix.determinant3x3() < 0 ? -1 : 1;
        Quaterniond rotation = matrix.scale(1 / scale.x, 1 / scale.y, 1 / scale.z, new Matrix4d())
                .getNormalizedRotation(new Quaterniond());
        return new Trs(
                matrix.getTranslation(new Vector3d()), rotation.isFinite() ? rotation : new Quaterniond(), scale);
    }

    public Matrix4d matrix() {
        return new Matrix4d().translationRotateScale(translation, rotation, scale);
    }
}
