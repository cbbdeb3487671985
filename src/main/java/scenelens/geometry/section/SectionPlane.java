package scenelens.geometry.section;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A plane that removes the side to which its normal points. The normal is brought to unit length. */
public record SectionPlane(Vector3dc point, Vector3dc normal) {
    public SectionPlane {
        point = new Vector3d(point);
        normal = Math.abs(normal.length() - 1) < 1e-12 ? new Vector3d(normal) : normal.normalize(new Vector3d());
    }

    /** Positive on the removed side. */
    public double height(Vector3dc at) {
        return height(at.x(), at.y(), at.z());
    }

    public double height(double x, double y, double z) {
        return normal.dot(x - point.x(), y - point.y(), z - point.z());
    }

    public SectionPlane raised(double distance) {
        return new SectionPlane(point.fma(distance, normal, new Vector3d()), normal);
    }

    /** Under a transform that keeps angles. */
    public SectionPlane transformed(Matrix4dc move) {
        return new SectionPlane(
                move.transformPosition(point, new Vector3d()), move.transformDirection(normal, new Vector3d()));
    }

    /** From the plane's own axes, in which z is the normal, to the space around it. */
    public Matrix4d frame() {
        Vector3d across = (Math.abs(normal.y()) < 0.9 ? new Vector3d(0, 1, 0) : new Vector3d(0, 0, -1))
                .cross(normal)
                .normalize();
        return new Matrix4d(new Matrix3d(across, normal.cross(across, new Vector3d()), normal)).setTranslation(point);
    }
}
