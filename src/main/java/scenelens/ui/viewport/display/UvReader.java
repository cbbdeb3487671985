package scenelens.ui.viewport.display;

import org.jspecify.annotations.Nullable;
import scenelens.geometry.Triangles;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Elements;
import scenelens.scene.Mesh;
import scenelens.scene.TextureMap;
import scenelens.util.LongIntMap;

/** Reads one UV set of a mesh into corners. */
final class UvReader {
    private static final double[] UNCHANGED = {1, 1, 0, 0};

    private final Elements faces;
    private final Triangles triangles;
    private final @Nullable Attribute uvs;
    private final double[] transform;
    private final int serial;

    /**
     * Reads as a map does, or without any change where there is none.
     *
     * @param serial tells this reader's coordinates from those of others in the same buffer
     */
    UvReader(Placed placed, @Nullable TextureMap map, int serial) {
        Mesh mesh = placed.mesh();
        Attribute chosen = placed.uvSet() == 0 ? null : mesh.attribute(Attribute.Semantic.TEXCOORD, placed.uvSet());
        faces = mesh.faces();
        triangles = Triangles.of(mesh);
        uvs = chosen != null ? chosen : mesh.attribute(Attribute.Semantic.TEXCOORD, map == null ? 0 : map.uvSet());
        transform = map == null ? UNCHANGED : map.uvTransform();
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
            corners[k].u = array.get(row, 0) * transform[0] + transform[2];
            corners[k].v = (array.components() > 1 ? array.get(row, 1) : 0) * transform[1] + transform[3];
            corners[k].uvKey = LongIntMap.pair(serial, row);
            if (!Double.isFinite(corners[k].u + corners[k].v)) {
                return false;
            }
        }
        return true;
    }
}
