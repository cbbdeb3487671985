package scenelens.ui.wizard;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import scenelens.drawing.model.FaceColors;
import scenelens.export.Outcome;
import scenelens.export.hair.HairStyle;
import scenelens.export.preset.CommandText;
import scenelens.export.svg.PageSize;
import scenelens.export.svg.SvgDocument;
import scenelens.export.svg.SvgExport;
import scenelens.export.svg.SvgOptions;
import scenelens.export.svg.SvgPresets;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** The SVG wizard. */
final class SvgExporter implements Exporter {

    private static final double DRAFT_DETAIL = 12;

    private final Situation situation;
    private final Asset asset;
    private final boolean textured;
    private final Setup setup;

    SvgExporter(Situation situation) {
        this.situation = situation;
        asset = situation.pictured();
        textured = asset.materials().stream()
                .anyMatch(material -> !material.surface().textures().isEmpty());
        boolean hasVolume = situation.has(Volume.class::isInstance);
        List<Page> pages = List.of(
                new Page("Style", presetsSection(), Page.Section.of("Faces").and(SvgOptions.STYLE_GROUP)),
                new Page(
                        "View",
                        situation.contentSection(),
                        situation.pose().pictureSection(),
                        volumeSection(situation).when(request -> hasVolume),
                        HairFields.section(asset, Hair.class::isInstance),
                        cameraSection(),
                        cutSection()),
                new Page(
                        "Lines",
                        Page.Section.of("Lines").and(SvgOptions.LINES_GROUP),
                        cleaningSection(),
                        pensSection()),
                new Page("Page", pageSection(), Page.Section.of("Several views").and(SvgOptions.SHEET_GROUP)),
                new Page(
                        "File",
                        Page.Section.of("File", new Row.Target()),
                        Page.Section.of("Document").and(SvgOptions.FILE_GROUP)));
        Settings initial = situation
                .visible()
                .with(situation.pose().flags())
                .with(situation.volumeChoices())
                .with(situation.hairChoices())
                .with(situation.section())
                .with(CameraFields.of(situation.camera()))
                .with(SvgOptions.SIZE, new PageSize(1000, situation.heightFor(1000)));
        setup = new Setup("Export SVG", pages, List.of(new OutputFormat("SVG drawing", "svg")), "svg", initial);
    }

    private static Page.Section volumeSection(Situation situation) {
        return Page.Section.of("Volume", situation.gridRow())
                .and(VolumeOptions.DRAWING.stream()
                        .filter(option -> !option.equals(VolumeOptions.GRID))
                        .toList());
    }

    private Page.Section cutSection() {
        Row choice = new Row.Shortcuts(
                "Cut",
                List.of(SvgOptions.SECTION),
                List.of(
                        new Row.Shortcut("section-none", "None", "The whole model.", Settings.DEFAULTS),
                        new Row.Shortcut(
                                "section-viewport",
                                "As the viewport",
                                "At the viewport's clipping plane.",
                                situation.section().has(SvgOptions.SECTION) ? situation.section() : null)));
        return Page.Section.of("Section and parts", choice).and(SvgOptions.SECTION_GROUP);
    }

    static Page.Section cleaningSection() {
        return Page.Section.of("Cleaning").and(SvgOptions.CLEANING_GROUP);
    }

    static Page.Section pensSection() {
        return Page.Section.of("A pen for each kind of line")
                .and(SvgOptions.PENS_GROUP)
                .foldedAway();
    }

    Page.Section cameraSection() {
        return situation
                .cameraSection(SvgOptions.CAMERA_GROUP.stream()
                        .filter(option -> !option.equals(SvgOptions.FIT))
                        .toList())
                .when(request -> request.settings().get(SvgOptions.SHEET) == SvgOptions.SheetKind.NONE);
    }

    /** Fitting decides whether the margin counts, so it stands on the same page. */
    static Page.Section pageSection() {
        return Page.Section.of("Page").and(List.of(SvgOptions.FIT)).and(SvgOptions.PAGE_GROUP);
    }

    static Page.Section presetsSection() {
        return Page.Section.of(
                "Presets",
                new Row.Presets(
                        SvgPresets.KIND,
                        Situation.LOCAL,
                        List.of(
                                SvgOptions.SIZE,
                                SvgOptions.EXPLODE,
                                HairStyle.COLOR,
                                HairStyle.RADIUS,
                                HairStyle.TAPER,
                                SvgOptions.VIEW,
                                SvgOptions.FIT,
                                VolumeOptions.SLICE,
                                VolumeOptions.CONTOURS),
                        List.of(SvgOptions.SIZE)));
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public boolean applies(Option<?> option, Request request) {
        Settings settings = request.settings();
        if (option.equals(VolumeOptions.SLICE_INDEX)) {
            return settings.has(VolumeOptions.SLICE);
        } else if (option.equals(VolumeOptions.CONTOURS) || option.equals(VolumeOptions.SLICE_RANGE)) {
            return settings.has(VolumeOptions.SLICE) && !settings.has(VolumeOptions.ISO_VALUE);
        }
        return SvgOptions.applies(option, settings) && HairFields.applies(option, settings);
    }

    @Override
    public Optional<Preview> draft(Request request, Progress progress) {
        Settings settings = request.settings();
        boolean samplesTextures = textured
                && SvgOptions.applies(SvgOptions.DETAIL, settings)
                && settings.get(SvgOptions.DETAIL) < DRAFT_DETAIL;
        if (!samplesTextures && !SvgExport.isHeavy(asset)) {
            return Optional.empty();
        }
        SvgDocument draft = SvgExport.draft(
                asset,
                settings.with(SvgOptions.DETAIL, DRAFT_DETAIL)
                        .with(SvgOptions.BANDS, Math.min(6, settings.get(SvgOptions.BANDS))),
                FaceColors.NONE,
                progress);
        return Optional.of(new Preview(
                Picture.ofSvg(draft.text()), SvgOptions.pageSize(settings), List.of(), List.of(), List.of()));
    }

    @Override
    public Preview preview(Request request, Progress progress) {
        SvgDocument svg = SvgExport.draw(asset, request.settings(), FaceColors.NONE, progress);
        progress.checkCancelled();
        String caption = String.join(
                " · ",
                SvgOptions.pageSize(request.settings()),
                Words.bytes(svg.bytes().length),
                Words.count(svg.paths(), "path"));
        return new Preview(Picture.ofSvg(svg.text()), caption, List.of(), svg.losses(), svg.notes());
    }

    @Override
    public Picture thumbnail(Request request, Progress progress) {
        return Drawings.thumbnail(asset, request.settings(), FaceColors.NONE, progress);
    }

    @Override
    public Outcome export(Request request, Progress progress) throws IOException {
        return SvgExport.run(asset, request.target(), request.settings(), progress);
    }

    @Override
    public String inlineSvg(Request request, Progress progress) {
        return SvgExport.draw(asset, request.settings().with(SvgOptions.INLINE, true), FaceColors.NONE, progress)
                .text();
    }

    @Override
    public CommandText command(Request request) {
        return situation
                .command("svg")
                .word("-o")
                .path(request.target())
                .flags(SvgOptions.ALL, request.settings())
                .flags(Moment.OPTIONS, request.settings());
    }

    @Override
    public boolean posesBeyondCommand() {
        return !situation.pose().fitsFlags();
    }
}
