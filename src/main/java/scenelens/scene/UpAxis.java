package scenelens.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The axis that points up, by the format's convention. Both are right-handed. */
public enum UpAxis {
    Y,
    Z;

    public Vector3dc vector() {
        return this == Y ? new Vector3d(0, 1, 0) : new Vector3d(0, 0, 1);
    }
}
