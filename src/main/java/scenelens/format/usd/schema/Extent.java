package scenelens.format.usd.schema;

import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.scene.Bounds;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;

/** Compares a prim's {@code extent} with its points. */
final class Extent {
    /** Of the diagonal: how far a point may lie outside, and how much room may be to spare. */
    private static final double OUTSIDE = 1e-3;

    private static final double SPARE = 0.05;

    private Extent() {}

    /** {@code tight} is false where widths or a skin may rightly widen the extent. */
    static void check(Values values, DataArray points, boolean tight, Report report) {
        NumberArray extent = values.array("extent", NumberType.FLOAT3);
        if (extent.size() != 2 || points.rows() == 0) {
            return;
        }
        Bounds.Builder builder = new Bounds.Builder();
        float[] xyz = points.floats();
        for (int at = 0; at + 2 < xyz.length; at += 3) {
            builder.add(xyz[at], xyz[at + 1], xyz[at + 2]);
        }
        Bounds bounds = builder.build();
        double[] actual = bounds.toArray();
        double[] stated = extent.doubles();
        boolean small = false;
        boolean large = false;
        for (int side = 0; side < 6; side++) {
            double room = (stated[side] - actual[side]) * (side < 3 ? -1 : 1);
            double rounding = 1e-5 * Math.abs(actual[side]);
            small |= -room > OUTSIDE * bounds.diagonal() + rounding;
            large |= tight && room > SPARE * bounds.diagonal() + rounding;
        }
        if (small || large) {
            report.add(
                    UsdSchemaRules.WRONG_EXTENT,
                    small ? "small" : "large",
                    "extent",
                    ".extent is " + box(stated) + ", but the shape reaches from " + box(actual)
                            + (small
                                    ? ". Renderers may cut it off or cull it."
                                    : ". Framing and culling work with too large a box.")
                            + " Compute the extent again.");
        }
    }

    private static String box(double[] sides) {
        return "(" + Words.numbers(sides[0], sides[1], sides[2]) + ") to ("
                + Words.numbers(sides[3], sides[4], sides[5]) + ")";
    }
}
