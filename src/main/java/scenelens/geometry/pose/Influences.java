package scenelens.geometry.pose;

import java.util.ArrayList;
import java.util.List;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/** A mesh's joint indices and weights, over all their sets. Each vertex has {@link #slots} of them. */
public final class Influences {
    private final List<DataArray> joints = new ArrayList<>();
    private final List<DataArray> weights = new ArrayList<>();
    private final int rows;

    /** A set that lacks its other half, or rows, is passed over. */
    public Influences(Mesh mesh) {
        rows = mesh.positions().array().rows();
        for (Attribute own : mesh.attributes()) {
            Attribute theirs = own.semantic() == Attribute.Semantic.JOINTS
                    ? mesh.attribute(Attribute.Semantic.WEIGHTS, own.unit())
                    : null;
            if (theirs != null && fits(own, mesh) && fits(theirs, mesh)) {
                joints.add(own.array());
                weights.add(theirs.array());
            }
        }
    }

    private static boolean fits(Attribute attribute, Mesh mesh) {
        return attribute.follows(mesh.positions())
                && attribute.array().components() == 4
                && !attribute.array().isDouble();
    }

    /** Those of the positions, which the other methods count in. */
    public int rows() {
        return rows;
    }

    public int slots() {
        return 4 * joints.size();
    }

    public int joint(int row, int slot) {
        return (int) joints.get(slot / 4).floats()[4 * row + slot % 4];
    }

    public float weight(int row, int slot) {
        return weights.get(slot / 4).floats()[4 * row + slot % 4];
    }

    public double sum(int row) {
        double sum = 0;
        for (int slot = 0; slot < slots(); slot++) {
            sum += weight(row, slot);
        }
        return sum;
    }

    /** How many joints move a vertex. */
    public int count(int row) {
        int count = 0;
        for (int slot = 0; slot < slots(); slot++) {
            count += weight(row, slot) > 0 ? 1 : 0;
        }
        return count;
    }

    /** How far one joint moves a vertex. */
    public double weightOf(int row, int joint) {
        double sum = 0;
        for (int slot = 0; slot < slots(); slot++) {
            sum += joint(row, slot) == joint ? weight(row, slot) : 0;
        }
        return sum;
    }

    /** One for each set of four. */
    public List<DataArray> weightArrays() {
        return weights;
    }

    public List<DataArray> jointArrays() {
        return joints;
    }
}
