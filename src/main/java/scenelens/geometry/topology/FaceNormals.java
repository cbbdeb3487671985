package scenelens.geometry.topology;

import org.joml.Vector3d;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;

/** The direction and size of faces. */
public final class FaceNormals {
    private FaceNormals() {}

    /**
     * The sum of a face's fan of cross products (Newell's normal). Its length is twice the area of a planar polygon,
     * concave or not. The face's position indices must be in range.
     */
    public static Vector3d areaVector(Elements faces, Attribute positions, int face, Vector3d into) {
        DataArray array = positions.array();
        int start = faces.start(face);
        int first = positions.row(faces.vertex(start));
        double x0 = array.get(first, 0);
        double y0 = array.get(first, 1);
        double z0 = array.get(first, 2);
        double ax = 0;
        double ay = 0;
        double az = 0;
        into.zero();
        for (int corner = start + 1, end = faces.start(face + 1); corner < end; corner++) {
            int row = positions.row(faces.vertex(corner));
            double bx = array.get(row, 0) - x0;
            double by = array.get(row, 1) - y0;
            double bz = array.get(row, 2) - z0;
            into.add(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx);
            ax = bx;
            ay = by;
            az = bz;
        }
        return into;
    }
}
