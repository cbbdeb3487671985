package scenelens.format.osg.graph;

import java.util.Arrays;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Scalar;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;

/** Converts between the arrays of a file and of the model. */
public final class OsgArrays {
    /** The model's name for fog coordinates. */
    static final String FOG = "Fog coordinates";

    /** How the model's name for a shader's attribute starts; its slot follows. */
    static final String SLOT = "Vertex attribute ";

    private OsgArrays() {}

    /** Whether an attribute without a known meaning is one that a Geometry has a fixed place for. */
    public static boolean hasPlace(Attribute other) {
        return other.array().name().equals(FOG) || other.array().name().startsWith(SLOT);
    }

    /** Pads or cuts the elements to what the meaning needs, and scales integer colours and normals to 1. */
    static DataArray toModel(OsgArray stored, Attribute.Semantic semantic, String name) {
        int have = stored.type().components();
        int components =
                switch (semantic) {
                    case POSITION, NORMAL -> 3;
                    case COLOR -> Math.max(3, have);
                    case TEXCOORD -> Math.max(2, have);
                    case OTHER, JOINTS, WEIGHTS, BLEND_SHAPE, BLEND_NORMAL, BLEND_OTHER, DUAL_QUATERNION -> have;
                };
        Object values = components == have && !(stored.values() instanceof int[])
                ? stored.values()
                : converted(stored, semantic, components);
        return (values instanceof float[] floats
                        ? DataArray.of(name, components, floats)
                        : DataArray.of(name, components, (double[]) values))
                .storedAs(stored.type().name());
    }

    /** The array at its own precision. A missing component, which is a colour's alpha, is 1. */
    static OsgArray toFile(DataArray array, int components) {
        ArrayType type = new ArrayType(array.isDouble() ? Scalar.DOUBLE : Scalar.FLOAT, components);
        if (!array.isDouble() && components == array.components()) {
            return new OsgArray(type, array.floats(), 0, 0);
        }
        double[] values = new double[Math.multiplyExact(array.rows(), components)];
        Arrays.setAll(
                values, at -> at % components < array.components() ? array.get(at / components, at % components) : 1);
        return new OsgArray(type, array.isDouble() ? values : narrowed(values), 0, 0);
    }

    private static Object converted(OsgArray stored, Attribute.Semantic semantic, int components) {
        Scalar scalar = stored.type().scalar();
        int have = stored.type().components();
        boolean scaled = semantic == Attribute.Semantic.COLOR || semantic == Attribute.Semantic.NORMAL;
        double[] values = new double[Math.multiplyExact(stored.rows(), components)];
        for (int row = 0, rows = stored.rows(); row < rows; row++) {
            boolean homogeneous = semantic == Attribute.Semantic.POSITION && have == 4 && stored.get(row, 3) != 0;
            double divisor = homogeneous ? stored.get(row, 3) : scaled ? (double) scalar.full : 1;
            for (int c = 0; c < Math.min(have, components); c++) {
                values[row * components + c] = stored.get(row, c) / divisor;
            }
        }
        return scalar == Scalar.DOUBLE || scalar == Scalar.INT || scalar == Scalar.UINT ? values : narrowed(values);
    }

    private static float[] narrowed(double[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }
}
