package scenelens.ui.viewport.display;

import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.LongIntMap;

/** Reads one UV set of a mesh into corners. */
final class UvReader {

    private final Elements faces;
    private final Triangles triangles;
    private final @Nullable Attribute uvs;
    private final Matrix3x2dc transform;
    private final int serial;

    /**
     * Reads as a texture does, or without any change where there is none.
     *
     * @param serial tells this reader's coordinates from those of others in the same buffer
     */
    UvReader(Placed placed, @Nullable TextureUse map, int serial) {
        Mesh mesh = placed.mesh();
        Attribute chosen = placed.uvSet() == 0 ? null : mesh.attribute(Attribute.Semantic.TEXCOORD, placed.uvSet());
        faces = mesh.faces();
        triangles = Triangles.of(mesh);
        uvs = chosen != null ? chosen : mesh.attribute(Attribute.Semantic.TEXCOORD, map == null ? 0 : map.uvSet());
        transform = map == null ? TextureUse.UNMOVED : map.transform();
        this.serial = serial;
    }

    boolean exists() {
        return uvs != null;
    }

    /** Whether all three corners have usable coordinates. */
    boolean read(int triangle, Corner[] corners) {
        if (uvs == null) {
            return false;
        }
        DataArray array = uvs.array();
        int face = triangles.face(triangle);
        for (int k = 0; k < 3; k++) {
            int row = uvs.row(faces, face, triangles.vertex(triangle, k));
            if (row < 0) {
                return false;
            }
            double u = array.get(row, 0);
            double v = array.components() > 1 ? array.get(row, 1) : 0;
            corners[k].u = transform.m00() * u + transform.m10() * v + transform.m20();
            corners[k].v = transform.m01() * u + transform.m11() * v + transform.m21();
            corners[k].uvKey = LongIntMap.pair(serial, row);
            if (!Double.isFinite(corners[k].u + corners[k].v)) {
                return false;
            }
        }
        return true;
    }
}
