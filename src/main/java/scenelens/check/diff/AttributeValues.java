package scenelens.check.diff;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import scenelens.scene.ColorSpace;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;

/** Reads an attribute at corners: normals as world directions, and colours in sRGB with alpha. */
final class AttributeValues {
    /** Normals are often written with four digits, and colours as bytes. */
    private static final double COARSE = 2.5e-3;

    private static final double FINE = 2e-5;

    private final Attribute attribute;
    private final DataArray array;
    private final Elements elements;
    private final Matrix3d normalMatrix;
    private final Vector3d normal = new Vector3d();
    private final double[] values;

    AttributeValues(PlacedMesh placed, Attribute attribute, Elements.Kind kind) {
        this.attribute = attribute;
        array = is(Attribute.Semantic.COLOR) ? attribute.array().convertedTo(ColorSpace.SRGB) : attribute.array();
        elements = placed.mesh().elements(kind);
        normalMatrix = placed.instance().world().normal(new Matrix3d());
        values = new double[Math.max(4, array.components())];
    }

    /** A reversed face may keep its normals or turn them over with it. */
    boolean differs(int corner, AttributeValues other, int otherCorner, boolean reversed) {
        read(corner);
        other.read(otherCorner);
        return !matches(other, 1) && !(reversed && is(Attribute.Semantic.NORMAL) && matches(other, -1));
    }

    private boolean matches(AttributeValues other, int sign) {
        boolean same = values.length == other.values.length;
        for (int c = 0; same && c < values.length; c++) {
            double a = values[c];
            double b = sign * other.values[c];
            if (!Double.isFinite(a)) {
                same = !Double.isFinite(b);
            } else if (is(Attribute.Semantic.NORMAL) || is(Attribute.Semantic.COLOR)) {
                same = Math.abs(a - b) <= COARSE;
            } else {
                same = Rounding.explains(a, b) || (is(Attribute.Semantic.TEXCOORD) && Math.abs(a - b) <= FINE);
            }
        }
        return same;
    }

    /** NaN stands for no value. */
    private void read(int corner) {
        int row = attribute.row(elements, elements.elementAt(corner), elements.vertex(corner));
        Arrays.fill(values, row < 0 ? Double.NaN : 0);
        if (row >= 0 && is(Attribute.Semantic.NORMAL)) {
            normalMatrix.transform(array.get(row, normal)).normalize();
            values[0] = normal.x;
            values[1] = normal.y;
            values[2] = normal.z;
        } else if (row >= 0) {
            values[3] = is(Attribute.Semantic.COLOR) ? 1 : 0;
            for (int c = 0; c < array.components(); c++) {
                values[c] = array.get(row, c);
            }
        }
    }

    private boolean is(Attribute.Semantic semantic) {
        return attribute.semantic() == semantic;
    }
}
