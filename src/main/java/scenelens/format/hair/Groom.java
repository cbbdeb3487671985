package scenelens.format.hair;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.WriteContext;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.geometry.hair.Resampling;
import scenelens.geometry.hair.Strands;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;

/** Hair as it is exported: finite, thinned and resampled as {@link HairOptions} ask, with a radius at every vertex. */
public final class Groom {
    private final Hair hair;
    private final @Nullable DataArray radii;
    /** The factor on {@link #radii}, or the radius itself where there are none. */
    private final double scale;

    private Groom(Hair hair, @Nullable DataArray radii, double scale) {
        this.hair = hair;
        this.radii = radii;
        this.scale = scale;
    }

    /** The asset with all its lines turned into hair, which the user is told of. */
    public static Asset treatLinesAsHair(Asset asset, WriteContext context) {
        LinesAsHair.Result result = LinesAsHair.convert(asset, asset.shapes(), context.progress());
        if (result.strands() > 0) {
            context.note("Lines were joined into " + Words.count(result.strands(), "strand") + ".");
        }
        result.findings().forEach(finding -> context.note(finding.message()));
        return result.asset();
    }

    /**
     * Prepares hair for a file.
     *
     * @param needsSegments whether to leave out the strands of one vertex
     * @param worldScale how much larger the hair is in the scene, in whose units a radius is given
     */
    public static Groom of(Hair source, boolean needsSegments, double worldScale, WriteContext context) {
        Settings settings = context.settings();
        Hair finite = Strands.dropVertices(source, source.points().nonFiniteRows());
        if (finite != source) {
            context.lose("Hair vertices that hold NaN or infinity were left out.");
        }
        Integer points = settings.find(HairOptions.POINTS);
        Hair whole = needsSegments || points != null
                ? Strands.keepStrands(finite, strand -> finite.size(strand) > 1)
                : finite;
        if (whole != finite) {
            context.lose("Strands of one vertex draw nothing and were left out.");
        }
        Hair kept = Strands.thin(whole, settings.get(HairOptions.SHARE));
        // The area that strands cover is their number times their width.
        double makeUp = kept == whole ? 1 : (double) whole.strandCount() / kept.strandCount();
        if (kept != whole) {
            context.note(
                    "Kept " + Words.grouped(kept.strandCount()) + " of " + Words.count(whole.strandCount(), "strand")
                            + ", with " + Words.number(makeUp) + " times the radius.");
        }
        Hair result = points == null
                ? kept
                : Resampling.resample(kept, points, context.progress().part(0, 0));
        Double given = settings.find(HairOptions.RADIUS);
        if (given == null && HairLook.hasUsableRadii(whole)) {
            return new Groom(result, result.radii(), makeUp);
        } else if (given == null && whole.radii() != null) {
            context.lose("The file's radii are negative, not finite or all zero, and were replaced.");
        }
        return new Groom(result, null, makeUp * (given == null ? HairLook.suitableRadius(whole) : given / worldScale));
    }

    public Hair hair() {
        return hair;
    }

    /** The hair with the radii that it is written with. */
    public Hair withRadii() {
        float[] each = new float[hair.points().rows()];
        for (int row = 0; row < each.length; row++) {
            each[row] = (float) radius(row);
        }
        return hair.withRadii(DataArray.of("radii", 1, each));
    }

    public double meanRadius() {
        return radii == null ? scale : scale * HairLook.mean(radii, 0);
    }

    public boolean radiusVaries() {
        return radii != null && IntStream.range(1, radii.rows()).anyMatch(row -> radius(row) != radius(0));
    }

    public boolean colorVaries() {
        DataArray colors = hair.colors();
        return colors != null
                && IntStream.range(1, colors.rows())
                        .anyMatch(row -> !HairLook.colorAt(colors, row).equals(HairLook.colorAt(colors, 0)));
    }

    double radius(int row) {
        return radii == null ? scale : scale * radii.get(row, 0);
    }
}
