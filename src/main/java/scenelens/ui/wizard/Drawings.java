package scenelens.ui.wizard;

import java.util.List;
import scenelens.drawing.model.FaceColors;
import scenelens.export.svg.PageSize;
import scenelens.export.svg.SvgExport;
import scenelens.export.svg.SvgOptions;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.work.Progress;

/** Drawings that stand for an export which is no drawing itself. */
final class Drawings {
    private static final PageSize THUMBNAIL = new PageSize(128, 96);

    /** A sheet needs room for its labels. */
    private static final PageSize SHEET_THUMBNAIL = new PageSize(400, 300);

    /** Beyond this many triangles and segments, an exact drawing would take far longer than the export itself. */
    private static final long MOST_EXACT = 1_200_000;

    private Drawings() {}

    static boolean isExact(Asset asset, Progress progress) {
        Totals totals = Totals.of(asset, progress.part(0, 0));
        long smoothing = asset.instances().stream()
                .mapToLong(placed -> placed.shape() instanceof Hair hair
                        ? Splines.flatSegments(hair) - (hair.points().rows() - hair.strandCount())
                        : 0)
                .sum();
        return totals.triangles() + totals.segments() + smoothing <= MOST_EXACT;
    }

    static Picture picture(Asset asset, Settings settings, FaceColors colors, Progress progress) {
        return isExact(asset, progress)
                ? Picture.ofSvg(
                        SvgExport.draw(asset, settings, colors, progress).text())
                : quick(asset, settings, colors, progress);
    }

    static Picture quick(Asset asset, Settings settings, FaceColors colors, Progress progress) {
        return Picture.ofSvg(SvgExport.draft(asset, settings, colors, progress).text());
    }

    static Picture thumbnail(Asset asset, Settings settings, FaceColors colors, Progress progress) {
        Settings small = settings.without(
                        List.of(SvgOptions.PAPER, SvgOptions.PAPER_SIZE, SvgOptions.SCALE, SvgOptions.DIMENSIONS))
                .with(
                        SvgOptions.SIZE,
                        settings.get(SvgOptions.SHEET) == SvgOptions.SheetKind.NONE ? THUMBNAIL : SHEET_THUMBNAIL)
                .with(SvgOptions.FIT, true)
                .with(SvgOptions.MARGIN, 5.0);
        return SvgExport.isHeavy(asset)
                ? quick(asset, small, colors, progress)
                : picture(asset, small, colors, progress);
    }
}
