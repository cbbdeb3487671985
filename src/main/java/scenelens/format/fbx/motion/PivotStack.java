package scenelens.format.fbx.motion;

import java.util.List;
import java.util.function.Function;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.rig.Trs;

/**
 * The properties that a Model's transform is made of. Angles are in degrees.
 *
 * @param rotationSpace whether the order and the pre- and post-rotation apply
 */
public record PivotStack(Function<String, Vector3dc> vectors, RotationOrder order, boolean rotationSpace) {
    public static final String TRANSLATION = "Lcl Translation";
    public static final String ROTATION = "Lcl Rotation";
    public static final String SCALING = "Lcl Scaling";

    /** The vectors, from the outermost factor to the innermost. */
    public static final List<String> PARTS = List.of(
            TRANSLATION,
            "RotationOffset",
            "RotationPivot",
            "PreRotation",
            ROTATION,
            "PostRotation",
            "ScalingOffset",
            "ScalingPivot",
            SCALING);

    public static final List<String> GEOMETRIC =
            List.of("GeometricTranslation", "GeometricRotation", "GeometricScaling");

    /** The first letter's rotation is applied first. The ordinal is the file's number. */
    public enum RotationOrder {
        XYZ,
        XZY,
        YZX,
        YXZ,
        ZXY,
        ZYX;

        public Quaterniond rotation(Vector3dc degrees) {
            Quaterniond rotation = new Quaterniond();
            for (int i = 2; i >= 0; i--) {
                int axis = axis(i);
                rotation.rotateAxis(Math.toRadians(degrees.get(axis)), new Vector3d().setComponent(axis, 1));
            }
            return rotation;
        }

        Vector3d degrees(Quaterniondc rotation) {
            Matrix3d m = new Matrix3d().rotation(rotation);
            int a = axis(0);
            int b = axis(1);
            int c = axis(2);
            int sign = (a + 1) % 3 == b ? 1 : -1;
            double cosine = Math.hypot(m.getRowColumn(a, a), m.getRowColumn(b, a));
            boolean locked = cosine < 1e-9;
            return new Vector3d()
                    .setComponent(
                            a,
                            locked
                                    ? Math.atan2(-sign * m.getRowColumn(b, c), m.getRowColumn(b, b))
                                    : Math.atan2(sign * m.getRowColumn(c, b), m.getRowColumn(c, c)))
                    .setComponent(b, Math.atan2(-sign * m.getRowColumn(c, a), cosine))
                    .setComponent(c, locked ? 0 : Math.atan2(sign * m.getRowColumn(b, a), m.getRowColumn(a, a)))
                    .mul(180 / Math.PI);
        }

        private int axis(int place) {
            return name().charAt(place) - 'X';
        }
    }

    public static PivotStack of(Properties model) {
        int order = (int) model.number("RotationOrder", 0);
        return new PivotStack(
                name -> stated(model, name),
                RotationOrder.values()[order >= 0 && order < RotationOrder.values().length ? order : 0],
                model.number("RotationActive", 1) != 0 && model.number("RotationSpaceForLimitOnly", 0) == 0);
    }

    /** A property's value without any take. */
    static Vector3d stated(Properties owner, String name) {
        return owner.vector(name, name.endsWith("Scaling") || name.equals("Visibility") ? 1 : 0);
    }

    PivotStack with(Function<String, Vector3dc> others) {
        return new PivotStack(others, order, rotationSpace);
    }

    /** {@code T Roff Rp Pre R Post^-1 Rp^-1 Soff Sp S Sp^-1}, which comes to one translation, rotation and scale. */
    public Trs local() {
        Quaterniond rotation = rotationSpace
                ? RotationOrder.XYZ
                        .rotation(vectors.apply("PreRotation"))
                        .mul(order.rotation(vectors.apply(ROTATION)))
                        .mul(RotationOrder.XYZ
                                .rotation(vectors.apply("PostRotation"))
                                .conjugate())
                : RotationOrder.XYZ.rotation(vectors.apply(ROTATION));
        Vector3dc scale = vectors.apply(SCALING);
        Vector3dc scalingPivot = vectors.apply("ScalingPivot");
        Vector3dc rotationPivot = vectors.apply("RotationPivot");
        Vector3d translation = new Vector3d(scalingPivot)
                .sub(scalingPivot.mul(scale, new Vector3d()))
                .add(vectors.apply("ScalingOffset"))
                .sub(rotationPivot)
                .rotate(rotation)
                .add(rotationPivot)
                .add(vectors.apply("RotationOffset"))
                .add(vectors.apply(TRANSLATION));
        return new Trs(translation, rotation, scale);
    }

    /** What moves the Model's mesh, and not its children. */
    public Trs geometric() {
        return new Trs(
                vectors.apply(GEOMETRIC.get(0)),
                RotationOrder.XYZ.rotation(vectors.apply(GEOMETRIC.get(1))),
                vectors.apply(GEOMETRIC.get(2)));
    }
}
