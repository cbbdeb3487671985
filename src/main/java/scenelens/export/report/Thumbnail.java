package scenelens.export.report;

import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.FaceColors;
import scenelens.export.svg.PageSize;
import scenelens.export.svg.SvgDocument;
import scenelens.export.svg.SvgExport;
import scenelens.export.svg.SvgOptions;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.volume.VolumeMeshes;
import scenelens.work.Progress;

/** The small drawing of an asset in a report. */
final class Thumbnail {
    private static final Settings LOOK = Settings.DEFAULTS
            .with(SvgOptions.SIZE, new PageSize(280, 210))
            .with(SvgOptions.MARGIN, 10.0)
            .with(SvgOptions.BANDS, 10)
            .with(SvgOptions.TOLERANCE, 0.4);

    private Thumbnail() {}

    /** An SVG document, in which volumes appear as their isosurfaces; null if there is nothing to draw. */
    static @Nullable String of(Asset asset, Progress progress) {
        Asset surfaces = VolumeMeshes.replace(asset, Settings.DEFAULTS, progress, note -> {});
        SvgDocument drawing = SvgExport.isHeavy(surfaces)
                ? SvgExport.draft(surfaces, LOOK, FaceColors.NONE, progress)
                : SvgExport.draw(surfaces, LOOK, FaceColors.NONE, progress);
        return drawing.paths() == 0 ? null : drawing.text();
    }
}
