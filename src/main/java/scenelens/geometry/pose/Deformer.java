package scenelens.geometry.pose;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Attributes;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/**
 * Applies blend shapes and then the skin, linearly or by {@link DualQuaternions}. Weights are scaled to sum to 1, and a vertex that no joint moves
 * stays where it is. The cost is the vertices times their influences and the blend shapes that are not at 0.
 */
public final class Deformer {
    /** Per joint: three rows of its matrix, then three of its matrix for normals. */
    private static final int STRIDE = 21;

    private final double[] blendWeights;
    private final float[] palette;

    private final List<Matrix4dc> joints;
    private final Matrix4dc toNode;

    /** {@code joints} lead from the mesh's space to the world's, and {@code toNode} leads back. */
    Deformer(double[] blendWeights, List<Matrix4dc> joints, Matrix4dc toNode) {
        this.blendWeights = blendWeights;
        this.joints = joints;
        this.toNode = toNode;
        palette = new float[STRIDE * joints.size()];
        for (int j = 0; j < joints.size(); j++) {
            pack(toNode.mul(joints.get(j), new Matrix4d()), new Matrix3d(), palette, STRIDE * j);
        }
    }

    private static void pack(Matrix4dc matrix, Matrix3d normals, float[] into, int first) {
        matrix.normal(normals);
        for (int at = 0; at < STRIDE; at++) {
            double value = at < 12 ? matrix.getRowColumn(at / 4, at % 4) : normals.getRowColumn((at - 12) / 3, at % 3);
            into[first + at] = Double.isFinite(value) ? (float) value : 0;
        }
    }

    static Mesh withoutDeformers(Mesh mesh) {
        List<Attribute> kept = mesh.attributes().stream()
                .filter(each -> !each.semantic().deforms())
                .toList();
        return kept.size() == mesh.attributes().size() ? mesh : Triangles.splitLike(mesh, mesh.withAttributes(kept));
    }

    /** The mesh with other positions and normals; itself if nothing moves it. */
    public Mesh apply(Mesh stated) {
        if (stated.positions().array().isDouble()
                || (palette.length == 0 && Arrays.stream(blendWeights).allMatch(weight -> weight == 0))) {
            return stated;
        }
        Mesh mesh = prepared(stated);
        Attribute normals = normalsOf(mesh);
        float[] points = new float[mesh.positions().array().floats().length];
        float[] directions = normals == null ? null : new float[normals.array().floats().length];
        deform(mesh, points, directions);
        Mesh moved = mesh.withAttributes(mesh.attributes().stream()
                .map(old -> {
                    float[] values = old == mesh.positions() ? points : old == normals ? directions : null;
                    return values == null
                            ? old
                            : Attributes.with(old, old.array().replacedBy(values), old.indices());
                })
                .toList());
        return Triangles.splitLike(stated, moved);
    }

    /** The mesh with normals that can be deformed: none of them is shared by corners at different positions. */
    public static Mesh prepared(Mesh mesh) {
        Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
        return normals == null
                        || normals.binding() != Attribute.Binding.PER_VERTEX
                        || normals.indices() == null
                        || normals.follows(mesh.positions())
                ? mesh
                : mesh.derived(Prepared.class, unused -> {
                            int[] rows = IntStream.range(0, mesh.positions().length())
                                    .map(normals::row)
                                    .toArray();
                            Attribute own = Attribute.perVertex(
                                    Attribute.Semantic.NORMAL, normals.array().select(rows), null);
                            return new Prepared(mesh.withAttributes(mesh.attributes().stream()
                                    .map(old -> old == normals ? own : old)
                                    .toList()));
                        })
                        .mesh;
    }

    private record Prepared(Mesh mesh) {}

    /** The rows of the normals at each row of the positions, as linked lists that end in -1. */
    private record NormalRows(int[] first, int[] next) {
        static NormalRows of(Mesh mesh) {
            Attribute positions = mesh.positions();
            Attribute normals = Objects.requireNonNull(normalsOf(mesh));
            boolean follows = normals.follows(positions);
            int[] first = new int[positions.array().rows()];
            int[] next = new int[normals.array().rows()];
            Arrays.fill(first, -1);
            for (int normal = 0; normal < next.length; normal++) {
                int row = follows ? normal : positions.row(normal);
                if (row >= 0 && row < first.length) {
                    next[normal] = first[row];
                    first[row] = normal;
                }
            }
            return new NormalRows(first, next);
        }
    }

    /** The normals that {@link #deform} can move: those with a row for each position, or for each vertex. */
    public static @Nullable Attribute normalsOf(Mesh mesh) {
        Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
        return normals != null
                        && (normals.follows(mesh.positions())
                                || (normals.binding() == Attribute.Binding.PER_VERTEX && normals.indices() == null))
                        && !normals.array().isDouble()
                ? normals
                : null;
    }

    /** Fills arrays that are as long as those of the mesh's positions and {@link #normalsOf}, and allocates no more. */
    public void deform(Mesh mesh, float[] points, float @Nullable [] directions) {
        blend(mesh, mesh.positions(), Attribute.Semantic.BLEND_SHAPE, points);
        Attribute normals = normalsOf(mesh);
        if (normals != null && directions != null) {
            blend(mesh, normals, Attribute.Semantic.BLEND_NORMAL, directions);
        }
        Influences influences = new Influences(mesh);
        if (palette.length > 0 && influences.slots() > 0) {
            skin(mesh, influences, points, normals == null ? null : directions);
        }
        for (int at = 0; normals != null && directions != null && at < directions.length; at += 3) {
            float scale = (float) (1
                    / Math.sqrt(directions[at] * directions[at]
                            + directions[at + 1] * directions[at + 1]
                            + directions[at + 2] * directions[at + 2]));
            for (int c = 0; c < 3 && Float.isFinite(scale); c++) {
                directions[at + c] *= scale;
            }
        }
    }

    private void blend(Mesh mesh, Attribute base, Attribute.Semantic offsets, float[] into) {
        System.arraycopy(base.array().floats(), 0, into, 0, into.length);
        for (Attribute shape : mesh.attributes()) {
            float weight = shape.semantic() == offsets && shape.unit() < blendWeights.length
                    ? (float) blendWeights[shape.unit()]
                    : 0;
            float[] values = shape.array().floats();
            if (weight == 0) {
                continue;
            }
            if (Arrays.equals(shape.indices(), base.indices())) {
                for (int at = 0, end = Math.min(into.length, values.length); at < end; at++) {
                    into[at] += weight * values[at];
                }
            } else {
                for (int at = 0; at < into.length; at++) {
                    int row = shape.row(at / 3);
                    into[at] += row < 0 ? 0 : weight * values[3 * row + at % 3];
                }
            }
        }
    }

    private void skin(Mesh mesh, Influences influences, float[] points, float @Nullable [] directions) {
        NormalRows normals = directions == null ? null : mesh.derived(NormalRows.class, NormalRows::of);
        Attribute shares = mesh.attribute(Attribute.Semantic.DUAL_QUATERNION, 0);
        DualQuaternions dual =
                shares != null && shares.follows(mesh.positions()) ? new DualQuaternions(joints, toNode) : null;
        float[] curved = new float[STRIDE];
        Matrix3d scratch = new Matrix3d();
        float[][] indices =
                influences.jointArrays().stream().map(DataArray::floats).toArray(float[][]::new);
        float[][] weights =
                influences.weightArrays().stream().map(DataArray::floats).toArray(float[][]::new);
        int width = directions == null ? 12 : STRIDE;
        float[] m = new float[STRIDE];
        for (int row = 0; row < influences.rows(); row++) {
            Arrays.fill(m, 0);
            float sum = 0;
            for (int set = 0; set < indices.length; set++) {
                for (int at = 4 * row; at < 4 * row + 4; at++) {
                    float weight = weights[set][at];
                    if (weight > 0 && indices[set][at] >= 0 && STRIDE * indices[set][at] < palette.length) {
                        sum += weight;
                        for (int k = 0, first = STRIDE * (int) indices[set][at]; k < width; k++) {
                            m[k] += weight * palette[first + k];
                        }
                    }
                }
            }
            if (sum > 0 && Float.isFinite(sum)) {
                float share = dual == null || shares == null
                        ? 0
                        : (float) shares.array().get(row, 0);
                if (dual != null && share > 0) {
                    pack(dual.blend(influences, row), scratch, curved, 0);
                    for (int k = 0; k < width; k++) {
                        m[k] += share * (sum * curved[k] - m[k]);
                    }
                }
                float x = points[3 * row];
                float y = points[3 * row + 1];
                float z = points[3 * row + 2];
                for (int c = 0; c < 3; c++) {
                    points[3 * row + c] = (m[4 * c] * x + m[4 * c + 1] * y + m[4 * c + 2] * z + m[4 * c + 3]) / sum;
                }
                if (normals != null && directions != null) {
                    for (int normal = normals.first[row]; normal >= 0; normal = normals.next[normal]) {
                        turn(m, directions, 3 * normal);
                    }
                }
            }
        }
    }

    private static void turn(float[] m, float[] directions, int at) {
        float x = directions[at];
        float y = directions[at + 1];
        float z = directions[at + 2];
        for (int c = 0; c < 3; c++) {
            directions[at + c] = m[12 + 3 * c] * x + m[13 + 3 * c] * y + m[14 + 3 * c] * z;
        }
    }
}
