package scenelens.format.abc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import scenelens.scene.ColorSpace;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.StrandAttribute;
import scenelens.util.IntList;

/** Curves, as hair whose points are their control points. */
final class CurveSource extends ShapeSource {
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
        if (kind[0] == LINEAR || (orders.length > 0 && Arrays.stream(orders).allMatch(order -> order <= 2))) {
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
        Layout layout = new Layout(starts);
        DataArray radii = null;
        DataArray colors = null;
        List<StrandAttribute> attributes = new ArrayList<>();
        for (GeomParam param : params) {
            Values values = values(param, samples, seconds, scope -> switch (scope) {
                case CONSTANT -> 1;
                case UNIFORM -> starts.length - 1;
                case VERTEX -> points.rows();
                case VARYING, FACE_VARYING -> layout.varyingStarts[starts.length - 1];
            });
            if (values == null) {
                continue;
            }
            if (radii == null && WIDTHS.contains(param.name()) && param.components() == 1) {
                radii = halved(layout.perPoint(values));
            } else if (colors == null && param.isColor()) {
                colors = layout.perPoint(values).convertedTo(ColorSpace.SRGB);
            } else if (values.scope() == GeomParam.Scope.CONSTANT || values.scope() == GeomParam.Scope.UNIFORM) {
                attributes.add(new StrandAttribute(layout.perStrand(values), true));
            } else {
                attributes.add(new StrandAttribute(layout.perPoint(values), false));
            }
        }
        DataArray own = layout.perPoint(new Values(points, null, GeomParam.Scope.VERTEX));
        return new Hair(object.name, own, layout.strandStarts.toArray(), radii, colors, stated, basis, attributes)
                .withPeriodic(periodic);
    }

    private static DataArray halved(DataArray widths) {
        float[] radii = new float[widths.rows()];
        for (int row = 0; row < radii.length; row++) {
            radii[row] = (float) widths.get(row, 0) / 2;
        }
        return DataArray.of("radii", 1, radii);
    }

    /** The strands that the curves become, which are those with any point. */
    private final class Layout {
        final int[] starts;

        /** A varying value belongs to the end of a curve's piece, and not to a control point. */
        final int[] varyingStarts;

        final IntList curves = new IntList();
        final IntList strandStarts = new IntList();

        Layout(int[] starts) {
            this.starts = starts;
            varyingStarts = new int[starts.length];
            strandStarts.add(0);
            for (int curve = 0; curve + 1 < starts.length; curve++) {
                int size = starts[curve + 1] - starts[curve];
                varyingStarts[curve + 1] = varyingStarts[curve]
                        + (basis == Hair.Basis.BEZIER
                                ? (size + 2) / 3
                                : periodic || basis == Hair.Basis.LINEAR
                                        ? size
                                        : Math.max(Math.min(size, 1), size - 2));
                if (size > 0) {
                    curves.add(curve);
                    strandStarts.add(strandStarts.last() + size);
                }
            }
        }

        DataArray perStrand(Values values) {
            return values.array()
                    .select(Arrays.stream(curves.toArray())
                            .map(curve -> values.row(values.scope() == GeomParam.Scope.CONSTANT ? 0 : curve))
                            .toArray());
        }

        DataArray perPoint(Values values) {
            int total = strandStarts.last();
            if (values.scope() == GeomParam.Scope.VERTEX
                    && values.indices() == null
                    && total == values.array().rows()) {
                return values.array();
            }
            int[] rows = new int[total];
            for (int strand = 0, at = 0; strand < curves.size(); strand++) {
                int curve = curves.get(strand);
                int size = starts[curve + 1] - starts[curve];
                int varying = varyingStarts[curve + 1] - varyingStarts[curve];
                for (int i = 0; i < size; i++) {
                    int piece = varying == size ? i : basis == Hair.Basis.BEZIER ? (i + 1) / 3 : i - 1;
                    rows[at++] = values.row(
                            switch (values.scope()) {
                                case CONSTANT -> 0;
                                case UNIFORM -> curve;
                                case VERTEX -> starts[curve] + i;
                                case VARYING, FACE_VARYING ->
                                    varyingStarts[curve] + Math.max(0, Math.min(piece, varying - 1));
                            });
                }
            }
            return values.array().select(rows);
        }
    }
}
