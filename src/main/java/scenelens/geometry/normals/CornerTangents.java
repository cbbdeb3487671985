package scenelens.geometry.normals;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.LongIntMap;

/**
 * A unit tangent and a handedness for every corner of a mesh's faces, in the mesh's own space. The tangent points
 * towards growing u, and the handedness times normal cross tangent towards the image's top.
 *
 * @param values x, y, z and the handedness per row; row 0 is zero, for corners without a tangent
 * @param rows per face corner
 * @param stated whether they are the file's own
 */
@SuppressWarnings("ArrayRecordComponent")
public record CornerTangents(float[] values, int[] rows, boolean stated) {
    private record Known(Map<Integer, CornerTangents> byUvSet) {}

    /** The file's own tangents, if it has any. Without a fourth component they are right-handed. */
    public static @Nullable Attribute attributeOf(Mesh mesh) {
        return mesh.attributes().stream()
                .filter(each -> each.semantic() == Attribute.Semantic.OTHER && each.binding() != Attribute.Binding.OFF)
                .filter(each ->
                        each.array().components() >= 3 && each.array().name().equalsIgnoreCase("tangent"))
                .findFirst()
                .orElse(null);
    }

    /** Whether {@link #of} gives the file's own. A pose does not carry them along, so a mesh that deforms gets new ones. */
    private static boolean usesStated(Mesh mesh) {
        Attribute stated = attributeOf(mesh);
        return stated != null
                && stated.array().components() == 4
                && mesh.attributes().stream().noneMatch(each -> each.semantic().deforms());
    }

    /** The file's, or else those that follow from a UV set; worked out once. */
    public static CornerTangents of(Mesh mesh, int uvSet) {
        return mesh.derived(Known.class, unused -> new Known(new ConcurrentHashMap<>()))
                .byUvSet
                .computeIfAbsent(uvSet, unused -> usesStated(mesh) ? copied(mesh) : computed(mesh, uvSet));
    }

    /** Fills in the tangent, and returns the handedness. */
    public double get(int corner, Vector3d into) {
        int at = 4 * rows[corner];
        into.set(values[at], values[at + 1], values[at + 2]);
        return values[at + 3];
    }

    /**
     * Fills in the directions in which a triangle's u and v grow, of any length.
     *
     * @return twice its area in UV space, negative where that is mirrored; 0 if it has no usable UVs
     */
    public static double directions(Mesh mesh, Attribute uvs, int triangle, Vector3d alongU, Vector3d alongV) {
        Triangles triangles = Triangles.of(mesh);
        int face = triangles.face(triangle);
        int a = uvs.row(mesh.faces(), face, triangles.vertex(triangle, 0));
        int b = uvs.row(mesh.faces(), face, triangles.vertex(triangle, 1));
        int c = uvs.row(mesh.faces(), face, triangles.vertex(triangle, 2));
        DataArray array = uvs.array();
        if ((a | b | c) < 0 || array.components() < 2) {
            return 0;
        }
        double u1 = array.get(b, 0) - array.get(a, 0);
        double v1 = array.get(b, 1) - array.get(a, 1);
        double u2 = array.get(c, 0) - array.get(a, 0);
        double v2 = array.get(c, 1) - array.get(a, 1);
        double area = u1 * v2 - u2 * v1;
        Vector3d origin = triangles.position(triangle, 0, new Vector3d());
        Vector3d first = triangles.position(triangle, 1, new Vector3d()).sub(origin);
        Vector3d second = triangles.position(triangle, 2, new Vector3d()).sub(origin);
        first.mul(v2 / area, alongU).fma(-v1 / area, second);
        second.mul(u1 / area, alongV).fma(-u2 / area, first);
        return alongU.isFinite() && alongV.isFinite() && alongU.lengthSquared() > 0 ? area : 0;
    }

    private static CornerTangents copied(Mesh mesh) {
        Attribute stated = Objects.requireNonNull(attributeOf(mesh));
        Elements faces = mesh.faces();
        int[] rows = new int[faces.cornerCount()];
        float[] values = new float[4 * (rows.length + 1)];
        for (int face = 0; face < faces.count(); face++) {
            for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
                int row = stated.row(faces, face, faces.vertex(corner));
                rows[corner] = row < 0 ? 0 : corner + 1;
                for (int c = 0; c < 4 && row >= 0; c++) {
                    values[4 * rows[corner] + c] = (float) stated.array().get(row, c);
                }
            }
        }
        return new CornerTangents(normalised(values), rows, true);
    }

    /**
     * As bakers do it (Mikkelsen, "Simulation of wrinkled surfaces revisited", 2008): corners that agree in position,
     * normal, UV and handedness share the mean of their faces' tangents, weighted by angle.
     */
    private static CornerTangents computed(Mesh mesh, int uvSet) {
        Attribute uvs = mesh.attribute(Attribute.Semantic.TEXCOORD, uvSet);
        int[] rows = new int[mesh.faces().cornerCount()];
        if (uvs == null) {
            return new CornerTangents(new float[4], rows, false);
        }
        Triangles triangles = Triangles.of(mesh);
        CornerNormals normals = CornerNormals.shown(mesh);
        LongIntMap shared = new LongIntMap();
        float[] sums = new float[64];
        int count = 1;
        Vector3d alongU = new Vector3d();
        Vector3d alongV = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d tangent = new Vector3d();
        for (int t = 0; t < triangles.count(); t++) {
            for (int k = directions(mesh, uvs, t, alongU, alongV) == 0 ? 3 : 0; k < 3; k++) {
                int corner = triangles.corner(t, k);
                normals.get(corner, normal);
                boolean right = normal.cross(alongU, tangent).dot(alongV) >= 0;
                int uvRow = uvs.row(mesh.faces(), triangles.face(t), triangles.vertex(t, k));
                int row =
                        shared.putIfAbsent(LongIntMap.pair(normals.rows()[corner], 2 * uvRow + (right ? 1 : 0)), count);
                if (row == count && 4 * ++count > sums.length) {
                    sums = Arrays.copyOf(sums, 2 * sums.length);
                }
                alongU.fma(-alongU.dot(normal), normal, tangent).normalize(angle(triangles, t, k));
                for (int c = 0; c < 3 && tangent.isFinite(); c++) {
                    sums[4 * row + c] += (float) tangent.get(c);
                }
                sums[4 * row + 3] = right ? 1 : -1;
                rows[corner] = row;
            }
        }
        return new CornerTangents(normalised(Arrays.copyOf(sums, 4 * count)), rows, false);
    }

    private static double angle(Triangles triangles, int triangle, int k) {
        Vector3d at = triangles.position(triangle, k, new Vector3d());
        return triangles
                .position(triangle, (k + 1) % 3, new Vector3d())
                .sub(at)
                .angle(triangles.position(triangle, (k + 2) % 3, new Vector3d()).sub(at));
    }

    private static float[] normalised(float[] values) {
        for (int at = 0; at < values.length; at += 4) {
            double length = Vector3d.length(values[at], values[at + 1], values[at + 2]);
            for (int c = 0; c < 3; c++) {
                values[at + c] = length > 0 && Double.isFinite(length) ? (float) (values[at + c] / length) : 0;
            }
        }
        return values;
    }
}
