package scenelens.geometry.pose;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/**
 * Applies blend shapes and then linear blend skinning. Weights are scaled to sum to 1, and a vertex that no joint moves
 * stays where it is. The cost is the vertices times their influences and the blend shapes that are not at 0.
 */
public final class Deformer {
    /** Per joint: three rows of its matrix, then three of its matrix for normals. */
    private static final int STRIDE = 21;

    private final double[] blendWeights;
    private final float[] palette;

    Deformer(double[] blendWeights, List<Matrix4dc> joints) {
        this.blendWeights = blendWeights;
        palette = new float[STRIDE * joints.size()];
        for (int j = 0; j < joints.size(); j++) {
            Matrix3d normals = joints.get(j).normal(new Matrix3d());
            for (int at = 0; at < STRIDE; at++) {
                double value = at < 12
                        ? joints.get(j).getRowColumn(at / 4, at % 4)
                        : normals.getRowColumn((at - 12) / 3, at % 3);
                palette[STRIDE * j + at] = Double.isFinite(value) ? (float) value : 0;
            }
        }
    }

    static Mesh withoutDeformers(Mesh mesh) {
        List<Attribute> kept = mesh.attributes().stream()
                .filter(each -> !each.semantic().deforms())
                .toList();
        return kept.size() == mesh.attributes().size() ? mesh : mesh.withAttributes(kept);
    }

    /** The mesh with other positions and normals; itself if nothing moves it. */
    public Mesh apply(Mesh mesh) {
        if (mesh.positions().array().isDouble()
                || (palette.length == 0 && Arrays.stream(blendWeights).allMatch(weight -> weight == 0))) {
            return mesh;
        }
        Attribute normals = normalsOf(mesh);
        float[] points = new float[mesh.positions().array().floats().length];
        float[] directions = normals == null ? null : new float[normals.array().floats().length];
        deform(mesh, points, directions);
        return mesh.withAttributes(mesh.attributes().stream()
                .map(old -> {
                    float[] values = old == mesh.positions() ? points : old == normals ? directions : null;
                    return values == null
                            ? old
                            : new Attribute(
                                    old.semantic(),
                                    old.unit(),
                                    old.array().replacedBy(values),
                                    old.binding(),
                                    old.indices());
                })
                .toList());
    }

    /** The normals that {@link #deform} can move: those with a row for each position. */
    public static @Nullable Attribute normalsOf(Mesh mesh) {
        Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
        return normals != null
                        && normals.follows(mesh.positions())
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
            skin(influences, points, normals == null ? null : directions);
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
            for (int at = 0, end = weight == 0 ? 0 : Math.min(into.length, values.length); at < end; at++) {
                into[at] += weight * values[at];
            }
        }
    }

    private void skin(Influences influences, float[] points, float @Nullable [] directions) {
        float[][] joints =
                influences.jointArrays().stream().map(DataArray::floats).toArray(float[][]::new);
        float[][] weights =
                influences.weightArrays().stream().map(DataArray::floats).toArray(float[][]::new);
        int width = directions == null ? 12 : STRIDE;
        float[] m = new float[STRIDE];
        for (int row = 0; row < influences.rows(); row++) {
            Arrays.fill(m, 0);
            float sum = 0;
            for (int set = 0; set < joints.length; set++) {
                for (int at = 4 * row; at < 4 * row + 4; at++) {
                    float weight = weights[set][at];
                    if (weight > 0 && joints[set][at] >= 0 && STRIDE * joints[set][at] < palette.length) {
                        sum += weight;
                        for (int k = 0, first = STRIDE * (int) joints[set][at]; k < width; k++) {
                            m[k] += weight * palette[first + k];
                        }
                    }
                }
            }
            if (sum > 0 && Float.isFinite(sum)) {
                float x = points[3 * row];
                float y = points[3 * row + 1];
                float z = points[3 * row + 2];
                for (int c = 0; c < 3; c++) {
                    points[3 * row + c] = (m[4 * c] * x + m[4 * c + 1] * y + m[4 * c + 2] * z + m[4 * c + 3]) / sum;
                }
                if (directions != null) {
                    turn(m, directions, 3 * row);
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
