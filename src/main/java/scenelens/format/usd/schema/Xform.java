package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Attribute;
import scenelens.scene.graph.AssetNode;

/** A prim's transform operations. Only those in {@code xformOpOrder} count, and the last acts first. */
record Xform(List<Op> ops, boolean resets) {
    static final Xform NONE = new Xform(List.of(), false);

    private static final String ORDER = "xformOpOrder";
    private static final String PREFIX = "xformOp:";
    private static final String INVERT = "!invert!";
    private static final String RESET = "!resetXformStack!";

    /** @param kind such as "translate" or "rotateXYZ" */
    record Op(Attribute attribute, String kind, boolean inverted) {}

    static boolean resets(Values values) {
        return values.texts(ORDER).contains(RESET);
    }

    static Xform of(Values values) {
        List<String> order = values.texts(ORDER);
        List<Op> ops = new ArrayList<>();
        for (String entry : order.subList(order.lastIndexOf(RESET) + 1, order.size())) {
            boolean inverted = entry.startsWith(INVERT);
            String name = inverted ? entry.substring(INVERT.length()) : entry;
            Attribute attribute = values.prim().attribute(name);
            if (attribute != null && name.startsWith(PREFIX)) {
                int suffix = name.indexOf(':', PREFIX.length());
                ops.add(new Op(
                        attribute, name.substring(PREFIX.length(), suffix < 0 ? name.length() : suffix), inverted));
            }
        }
        return order.isEmpty() ? NONE : new Xform(ops, order.contains(RESET));
    }

    List<Attribute> varying() {
        List<Attribute> found = new ArrayList<>();
        for (Op op : ops) {
            if (op.attribute.varies()) {
                found.add(op.attribute);
            }
        }
        return found;
    }

    /** For column vectors. */
    Matrix4dc at(double time) {
        Matrix4d product = new Matrix4d();
        for (Op op : ops) {
            if (op.attribute.at(time) instanceof Value.Numbers value) {
                Matrix4d matrix = matrix(op.kind, value.values());
                if (!op.inverted) {
                    product.mul(matrix);
                } else if (matrix.determinant() != 0) {
                    product.mul(matrix.invert());
                }
            }
        }
        return product.equals(AssetNode.IDENTITY, 0) ? AssetNode.IDENTITY : product;
    }

    private static Matrix4d matrix(String kind, double[] v) {
        Matrix4d matrix = new Matrix4d();
        if (kind.equals("transform") && v.length == 16) {
            return matrix.set(v);
        } else if (kind.equals("orient") && v.length == 4) {
            return matrix.rotation(unit(v[0], v[1], v[2], v[3]));
        } else if (kind.startsWith("translate")) {
            return matrix.translation(vector(kind, v, 0));
        } else if (kind.startsWith("scale")) {
            return matrix.scaling(vector(kind, v, 1));
        } else if (kind.startsWith("rotate")) {
            Vector3d degrees = vector(kind, v, 0);
            for (int at = kind.length() - 1; at >= "rotate".length(); at--) {
                switch (kind.charAt(at)) {
                    case 'X' -> matrix.rotateX(Math.toRadians(degrees.x));
                    case 'Y' -> matrix.rotateY(Math.toRadians(degrees.y));
                    default -> matrix.rotateZ(Math.toRadians(degrees.z));
                }
            }
        }
        return matrix;
    }

    /** Three numbers, or one for the axis that ends the kind. */
    private static Vector3d vector(String kind, double[] v, double neutral) {
        int axis = "XYZ".indexOf(kind.charAt(kind.length() - 1));
        Vector3d vector = new Vector3d(neutral);
        return v.length == 3 ? vector.set(v) : axis < 0 ? vector : vector.setComponent(axis, v[0]);
    }

    /** No turn for a quaternion without length. */
    static Quaterniond unit(double x, double y, double z, double w) {
        Quaterniond turn = new Quaterniond(x, y, z, w).normalize();
        return turn.isFinite() ? turn : turn.identity();
    }
}
