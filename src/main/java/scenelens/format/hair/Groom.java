package scenelens.format.hair;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import scenelens.format.io.WriteContext;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.geometry.hair.Resampling;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.hair.Strands;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;

/** Hair as it is exported: finite, thinned and resampled as {@link HairOptions} ask, with a radius at every vertex. */
public final class Groom {
    private final Hair hair;
    private final DataArray radii;

    /** What a file can hold. */
    public enum Target {
        /** Polylines, even of one point. */
        POINTS,
        POLYLINES,
        /** Polylines or B-splines. */
        CURVES
    }

    private Groom(Hair hair) {
        this.hair = hair;
        radii = Objects.requireNonNull(hair.radii());
    }

    /** The asset with all its lines turned into hair, which the user is told of. */
    public static Asset treatLinesAsHair(Asset asset, WriteContext context) {
        LinesAsHair.Result result = LinesAsHair.convert(asset, asset.shapes(), context.progress());
        result.notes().forEach(context::note);
        return result.asset();
    }

    public static void loseAttributes(Hair hair, WriteContext context) {
        List<String> names = hair.attributes().stream()
                .map(attribute -> Words.quoted(attribute.array().name()))
                .toList();
        if (!names.isEmpty()) {
            context.lose(
                    "The strands' " + (names.size() == 1 ? "attribute " : "attributes ") + Words.list(names) + ".");
        }
    }

    /** Prepares hair for a file. */
    public static Groom of(Hair source, Target target, WriteContext context) {
        Settings settings = context.settings();
        Hair finite = Strands.dropVertices(
                source.withAttributes(List.of()), source.points().nonFiniteRows());
        if (finite.points() != source.points()) {
            context.lose("Hair vertices that hold NaN or infinity were left out.");
        }
        Integer points = settings.find(HairOptions.POINTS);
        Hair whole = target != Target.POINTS || points != null
                ? Strands.keepStrands(finite, strand -> finite.size(strand) > 1)
                : finite;
        if (whole != finite) {
            context.lose("Strands of one vertex draw nothing and were left out.");
        }
        boolean sized = HairLook.hasUsableRadii(whole);
        if (!sized && whole.radii() != null && whole.strandCount() > 0) {
            context.lose("The file's radii are negative, not finite or all zero, and were replaced.");
        }
        Hair kept = thinned(sized ? whole : HairLook.withRadius(whole, HairLook.suitableRadius(whole)), context);
        Hair spaced = points == null
                ? kept
                : Resampling.resample(
                        Splines.flattened(kept), points, context.progress().part(0, 0));
        CurveForm form = target == Target.CURVES ? settings.get(HairOptions.CURVE) : CurveForm.LINEAR;
        boolean smooth = source.basis() != Hair.Basis.LINEAR;
        if (form == CurveForm.B_SPLINE || (form == CurveForm.AUTO && smooth)) {
            return new Groom(Splines.bSplines(spaced));
        } else if (smooth) {
            context.note("Smooth curves were written as polylines that follow them.");
        }
        return new Groom(Splines.flattened(spaced));
    }

    /** The area that strands cover is their number times their width, so those that stay grow wider. */
    private static Hair thinned(Hair whole, WriteContext context) {
        Hair kept = Strands.thin(whole, context.settings().get(HairOptions.SHARE));
        if (kept == whole) {
            return whole;
        }
        double makeUp = (double) whole.strandCount() / kept.strandCount();
        context.note("Kept " + Words.grouped(kept.strandCount()) + " of " + Words.count(whole.strandCount(), "strand")
                + ", with " + Words.number(makeUp) + " times the radius.");
        DataArray own = Objects.requireNonNull(kept.radii());
        float[] radii = new float[own.rows()];
        for (int row = 0; row < radii.length; row++) {
            radii[row] = (float) (makeUp * own.get(row, 0));
        }
        return kept.withRadii(DataArray.of("radii", 1, radii));
    }

    /** With the radii that it is written with. */
    public Hair hair() {
        return hair;
    }

    public boolean isSpline() {
        return hair.basis() == Hair.Basis.B_SPLINE;
    }

    public double meanRadius() {
        return HairLook.mean(radii, 0);
    }

    public boolean radiusVaries() {
        return IntStream.range(1, radii.rows()).anyMatch(row -> radius(row) != radius(0));
    }

    /** A part of this groom's hair. */
    public Groom narrowedTo(Hair part) {
        return new Groom(part);
    }

    double radius(int row) {
        return radii.get(row, 0);
    }
}
