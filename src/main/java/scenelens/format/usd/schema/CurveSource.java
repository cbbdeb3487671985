package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.stage.Attribute;
import scenelens.geometry.hair.CurveLayout;
import scenelens.geometry.hair.CurveValues;
import scenelens.scene.ColorSpace;
import scenelens.scene.Stated;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.StrandAttribute;
import scenelens.util.Blocks;
import scenelens.util.Noun;

/** BasisCurves or NurbsCurves, as hair whose points are their control points. */
final class CurveSource implements ShapeSource {
    private static final String COUNTS = "curveVertexCounts";

    private final Values start;
    private final Map<String, Primvar> primvars;
    private final String color;
    private final Hair.Basis basis;
    private final boolean periodic;
    private final boolean nurbs;

    /** Whether a cubic strand has a piece between any two of its points. */
    private final boolean pinned;

    /** {@code color} is the primvar that colours the strands. */
    CurveSource(Values start, Map<String, Primvar> primvars, String color) {
        this.start = start;
        this.primvars = primvars;
        this.color = color;
        nurbs = start.prim().typeName().equals("NurbsCurves");
        periodic = start.text("wrap", "").equals("periodic");
        pinned = start.text("wrap", "").equals("pinned");
        if (nurbs) {
            double[] knots = start.array("knots", NumberType.DOUBLE).first(3);
            basis = Blocks.within(start.ints("order"), 0, 3)
                    ? Hair.Basis.LINEAR
                    : knots.length == 3 && knots[1] == knots[2] ? Hair.Basis.PINNED_B_SPLINE : Hair.Basis.B_SPLINE;
        } else {
            basis = start.text("type", "").equals("linear")
                    ? Hair.Basis.LINEAR
                    : switch (start.text("basis", "")) {
                        case "bspline" -> pinned ? Hair.Basis.PINNED_B_SPLINE : Hair.Basis.B_SPLINE;
                        case "catmullRom" -> pinned ? Hair.Basis.PINNED_CATMULL_ROM : Hair.Basis.CATMULL_ROM;
                        default -> Hair.Basis.BEZIER;
                    };
        }
    }

    @Override
    public List<Attribute> varying() {
        List<Attribute> found = start.varying(List.of("points", COUNTS));
        primvars.values().forEach(primvar -> found.addAll(primvar.varying()));
        return found;
    }

    @Override
    public Shape at(double time, SharedArrays arrays, Report report) {
        Values values = start.at(time);
        DataArray points = arrays.points(values);
        int[] starts = Faces.starts(values.ints(COUNTS), points.rows(), COUNTS, "points", report);
        CurveLayout layout = new CurveLayout(starts, basis, periodic || pinned);
        DataArray radii = null;
        DataArray colors = null;
        List<StrandAttribute> attributes = new ArrayList<>();
        for (Primvar primvar : primvars.values()) {
            Primvar.Sample sample = primvar.at(
                    time,
                    scope -> switch (scope) {
                        case CONSTANT -> 1;
                        case UNIFORM -> starts.length - 1;
                        case VERTEX -> points.rows();
                        case VARYING, FACE_VARYING -> layout.varyingCount();
                    },
                    arrays,
                    report);
            if (sample == null) {
                continue;
            }
            if (primvar.name().equals("widths") && primvar.width() == 1) {
                radii = CurveLayout.radii(onCurves(sample).perPoint(layout));
            } else if (primvar.name().equals(color) && (primvar.width() == 3 || primvar.width() == 4)) {
                colors = onCurves(sample).perPoint(layout).convertedTo(ColorSpace.SRGB);
            } else {
                attributes.add(onCurves(sample).toAttribute(layout));
            }
        }
        if (nurbs && basis != Hair.Basis.LINEAR) {
            report.skipped(
                    new Noun("set of NURBS knots", "sets of NURBS knots"),
                    "knots",
                    " is drawn as even cubic curves, without its own knots, order and weights.");
        }
        return new Hair(
                        start.prim().name(),
                        new CurveValues(CurveValues.Scope.POINT, points, null).perPoint(layout),
                        layout.strandStarts(),
                        radii,
                        colors,
                        Stated.NONE,
                        basis,
                        attributes)
                .withPeriodic(periodic);
    }

    private static CurveValues onCurves(Primvar.Sample sample) {
        CurveValues.Scope scope =
                switch (sample.scope()) {
                    case CONSTANT -> CurveValues.Scope.ALL;
                    case UNIFORM -> CurveValues.Scope.CURVE;
                    case VERTEX -> CurveValues.Scope.POINT;
                    case VARYING, FACE_VARYING -> CurveValues.Scope.VARYING;
                };
        return new CurveValues(scope, sample.array(), sample.indices());
    }
}
