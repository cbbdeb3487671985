package scenelens.scene;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The axis that points up, by the format's convention. Both are right-handed. */
public enum UpAxis {
    Y,
    Z;

    /** The exact quarter turn about X that makes {@code other} point where this axis did. */
    public Matrix4d turnTo(UpAxis other) {
        double sine = other == Z ? 1 : -1;
        return other == this
                ? new Matrix4d()
                : new Matrix4d().m11(0).m22(0).m12(sine).m21(-sine).determineProperties();
    }

    public Vector3dc vector() {
        return direction(0, 1, 0);
    }

    /** A direction in these axes, from its parts to the right, upwards and to the front. */
    public Vector3d direction(double right, double up, double front) {
        // Subtracting from 0 gives no negative zero.
        return this == Y ? new Vector3d(right, up, front) : new Vector3d(right, 0 - front, up);
    }
}
