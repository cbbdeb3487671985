package scenelens.format.vdb;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.scene.grid.GridTransform;

/** Writes a transform as the simplest of OpenVDB's maps that holds it. */
final class TransformWriter {
    private TransformWriter() {}

    static void write(GridTransform transform, Packet out) {
        Matrix4dc matrix = transform.matrix();
        GridTransform.Frustum frustum = transform.frustum();
        Vector3d scale = new Vector3d(matrix.m00(), matrix.m11(), matrix.m22());
        Vector3d move = matrix.getTranslation(new Vector3d());
        if (frustum != null) {
            out.putString(TransformReader.FRUSTUM)
                    .put(Scalar.DOUBLE, frustum.box().toArray())
                    .put(Scalar.DOUBLE, frustum.taper(), frustum.depth());
        }
        if (frustum != null || !new Matrix4d().translation(move).scale(scale).equals(matrix, 0)) {
            out.putString("AffineMap").put(Scalar.DOUBLE, matrix.get(new double[16]));
            return;
        }
        boolean moved = move.lengthSquared() > 0;
        out.putString((scale.x == scale.y && scale.x == scale.z ? "Uniform" : "")
                + (moved ? "ScaleTranslateMap" : "ScaleMap"));
        Vector3d inverse = new Vector3d(1).div(scale);
        List<Vector3d> vectors = List.of(
                move,
                scale,
                scale.absolute(new Vector3d()),
                inverse,
                inverse.mul(inverse, new Vector3d()),
                inverse.div(2, new Vector3d()));
        vectors.stream().skip(moved ? 0 : 1).forEach(vector -> out.put(Scalar.DOUBLE, vector.x, vector.y, vector.z));
    }
}
