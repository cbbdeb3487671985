package scenelens.format.abc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import scenelens.geometry.hair.CurveLayout;
import scenelens.geometry.hair.CurveValues;
import scenelens.scene.ColorSpace;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.StrandAttribute;

/** Curves, as hair whose points are their control points. */
final class CurveSource extends ShapeSource {
    private static final int CUBIC = 0;
    private static final int LINEAR = 1;
    private static final int BEZIER = 1;
    private static final int B_SPLINE = 2;
    private static final int CATMULL_ROM = 3;

    /** Unreal Engine's grooms may have theirs as an arbitrary parameter. */
    private static final Set<String> WIDTHS = Set.of("width", "groom_width");

    private Hair.Basis basis = Hair.Basis.LINEAR;
    private boolean periodic;

    CurveSource(AbcObject object, ColorSpace colorSpace) {
        super(
                object,
                GeomParam.allOf(object.schema(), "width", "uv", "N", "w", ".velocities"),
                colorSpace,
                "nVertices");
    }

    @Override
    void describe(Samples samples, List<Property> properties, List<String> lost) throws IOException {
        int[] kind = Arrays.copyOf(samples.ints(schema.find("curveBasisAndType"), Sampled.START), 3);
        int[] orders = samples.ints(schema.find(".orders"), Sampled.START);
        Sampled knots = schema.find(".knots");
        double[] spacing = knots == null ? new double[0] : samples.doubles(knots, 0);
        periodic = kind[1] != 0;
        if (kind[2] == CATMULL_ROM && kind[0] != CUBIC) {
            // Blender's hair, which reaches its first and last point.
            basis = periodic ? Hair.Basis.CATMULL_ROM : Hair.Basis.PINNED_CATMULL_ROM;
        } else if (kind[0] == LINEAR
                || (orders.length > 0 && Arrays.stream(orders).allMatch(order -> order <= 2))) {
            basis = Hair.Basis.LINEAR;
        } else if (kind[2] == BEZIER) {
            basis = Hair.Basis.BEZIER;
        } else if (kind[2] == CATMULL_ROM) {
            basis = Hair.Basis.CATMULL_ROM;
        } else if (spacing.length > 2 && spacing[1] == spacing[2]) {
            basis = Hair.Basis.PINNED_B_SPLINE;
        } else if (kind[2] == B_SPLINE || spacing.length > 0) {
            basis = Hair.Basis.B_SPLINE;
        }
        if (spacing.length > 0 && basis != Hair.Basis.LINEAR) {
            lost.add("the knots of NURBS curves");
        }
    }

    @Override
    Shape read(Samples samples, double seconds, Stated stated) throws IOException {
        DataArray points = points(samples, seconds);
        int[] starts = starts(samples.ints(schema.find("nVertices"), seconds), points.rows(), "curves");
        CurveLayout layout = new CurveLayout(starts, basis, periodic);
        DataArray radii = null;
        DataArray colors = null;
        List<StrandAttribute> attributes = new ArrayList<>();
        for (GeomParam param : params) {
            Values values = values(param, samples, seconds, scope -> switch (scope) {
                case CONSTANT -> 1;
                case UNIFORM -> starts.length - 1;
                case VERTEX -> points.rows();
                case VARYING, FACE_VARYING -> layout.varyingCount();
            });
            if (values == null) {
                continue;
            }
            if (radii == null && WIDTHS.contains(param.name()) && param.components() == 1) {
                radii = CurveLayout.radii(onCurves(values).perPoint(layout));
            } else if (colors == null && param.isColor()) {
                colors = onCurves(values).perPoint(layout).convertedTo(ColorSpace.SRGB);
            } else {
                attributes.add(onCurves(values).toAttribute(layout));
            }
        }
        DataArray own = new CurveValues(CurveValues.Scope.POINT, points, null).perPoint(layout);
        return new Hair(object.name, own, layout.strandStarts(), radii, colors, stated, basis, attributes)
                .withPeriodic(periodic);
    }

    private static CurveValues onCurves(Values values) {
        CurveValues.Scope scope =
                switch (values.scope()) {
                    case CONSTANT -> CurveValues.Scope.ALL;
                    case UNIFORM -> CurveValues.Scope.CURVE;
                    case VERTEX -> CurveValues.Scope.POINT;
                    case VARYING, FACE_VARYING -> CurveValues.Scope.VARYING;
                };
        return new CurveValues(scope, values.array(), values.indices());
    }
}
