package scenelens.format.vdb;

import java.io.IOException;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.format.io.ByteCursor;
import scenelens.scene.Bounds;
import scenelens.scene.grid.GridTransform;
import scenelens.util.Words;

/** Reads the maps of OpenVDB's {@code math/Maps.h}. */
final class TransformReader {
    static final String FRUSTUM = "NonlinearFrustumMap";
    /** A scale is followed by four vectors that derive from it. */
    private static final int SCALE_NUMBERS = 15;

    private TransformReader() {}

    static GridTransform read(ByteCursor in) throws IOException {
        String name = Fields.string(in);
        GridTransform transform = name.equals(FRUSTUM) ? readFrustum(in) : readLinear(in, name);
        Vector3d size = transform.voxelSize();
        if (!transform.matrix().isFinite()
                || !transform.inverse().isFinite()
                || !size.isFinite()
                || size.get(size.minComponent()) == 0) {
            throw in.damaged("the transform gives voxels no size, or is not finite");
        }
        return transform;
    }

    private static GridTransform readFrustum(ByteCursor in) throws IOException {
        double[] n = in.readDoubles(8);
        var frustum = new GridTransform.Frustum(new Bounds(n[0], n[1], n[2], n[3], n[4], n[5]), n[6], n[7]);
        GridTransform second = readLinear(in, Fields.string(in));
        return new GridTransform(FRUSTUM, second.matrix(), second.inverse(), frustum);
    }

    private static GridTransform readLinear(ByteCursor in, String name) throws IOException {
        Matrix4d matrix = new Matrix4d();
        switch (name) {
            case "UniformScaleMap", "ScaleMap" -> matrix.scale(new Vector3d(in.readDoubles(SCALE_NUMBERS)));
            case "UniformScaleTranslateMap", "ScaleTranslateMap" ->
                matrix.translate(new Vector3d(in.readDoubles(3))).scale(new Vector3d(in.readDoubles(SCALE_NUMBERS)));
            case "TranslationMap" -> matrix.translate(new Vector3d(in.readDoubles(3)));
            // Rows for row vectors are columns for column vectors, which is JOML's order.
            case "AffineMap", "UnitaryMap" -> matrix.set(in.readDoubles(16));
            default -> throw in.damaged("the transform " + Words.quoted(name) + " is unknown");
        }
        return GridTransform.linear(name, matrix);
    }
}
