package scenelens.ui.wizard;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import scenelens.export.Outcome;
import scenelens.export.operation.Triangulation;
import scenelens.export.preset.CommandText;
import scenelens.export.svg.SvgOptions;
import scenelens.format.FormatWriter;
import scenelens.format.TextForm;
import scenelens.format.atlas.AtlasOptions;
import scenelens.format.mitsuba.MitsubaOptions;
import scenelens.format.vdb.GridChoice;
import scenelens.format.vdb.VdbOptions;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.volume.SmokeOptions;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** The volume wizard. It previews grids and textures itself, and leaves a medium, a mesh or a drawing to their exporters. */
final class VolumeExporter extends ConvertExporter {
    private static final Predicate<Request> DRAWING = Request::isDrawing;
    private static final Predicate<Request> SURFACE = is(FormatWriter.Purpose.MESH);
    private static final Predicate<Request> SCENE = is(FormatWriter.Purpose.RENDER_SCENE);
    private static final Predicate<Request> GRIDS = is(FormatWriter.Purpose.GRIDS);
    private static final Predicate<Request> DENSE = is(FormatWriter.Purpose.VOLUME);
    private static final Predicate<Request> ATLAS = DENSE.and(request -> writerTakes(AtlasOptions.KIND, request));
    private static final Predicate<Request> FLIPBOOK =
            ATLAS.and(request -> request.settings().get(AtlasOptions.KIND) == AtlasOptions.Kind.FLIPBOOK);

    private final SvgExporter svg;
    private final MeshExporter mesh;
    private final MitsubaExporter mitsuba;
    private final Setup setup;

    VolumeExporter(Situation situation) {
        super(situation, situation.asset());
        svg = new SvgExporter(situation);
        mesh = new MeshExporter(situation);
        mitsuba = new MitsubaExporter(situation);
        List<OutputFormat> formats = Stream.of(
                        OutputFormat.allFor(FormatWriter.Purpose.VOLUME, "Texture: "),
                        OutputFormat.allFor(FormatWriter.Purpose.GRIDS, "Grids: "),
                        OutputFormat.allFor(FormatWriter.Purpose.RENDER_SCENE, "Medium: "),
                        OutputFormat.allFor(FormatWriter.Purpose.MESH, "Isosurface: "),
                        List.of(new OutputFormat("Contours or isosurface", "svg")))
                .flatMap(List::stream)
                .toList();
        Page file = new Page(
                "File",
                Page.Section.of("File", new Row.Target()),
                Page.Section.of("Document").and(SvgOptions.FILE_GROUP).when(DRAWING));
        setup = new Setup(
                "Export volume",
                List.of(contentPage(), settingsPage(), file),
                formats,
                "vol",
                svg.setup().initial().with(mitsuba.setup().initial()));
    }

    private Page contentPage() {
        Row view = new Row.Shortcuts(
                "Look",
                List.of(AtlasOptions.VIEW),
                List.of(
                        new Row.Shortcut("view-front", "From the front", "Along the scene's depth.", Settings.DEFAULTS),
                        new Row.Shortcut(
                                "view-viewport",
                                "As the viewport",
                                "From the viewport's direction, without perspective.",
                                Settings.DEFAULTS.with(
                                        AtlasOptions.VIEW,
                                        situation
                                                .camera()
                                                .forward()
                                                .mul(-1000)
                                                .round()
                                                .div(1000)))));
        List<String> grids = new GridChoice(VolumeOptions.volumeOf(asset), false).names();
        return new Page(
                "Grid and format",
                Page.Section.of("Output", new Row.Format())
                        .and(List.of(AtlasOptions.KIND))
                        .and(situation.gridRow())
                        .and(List.of(AtlasOptions.CHANNELS)),
                Page.Section.of("Grids", new Row.Field(VdbOptions.DROP, grids)).and(List.of(VdbOptions.RENAME)),
                situation.framesSection().when(DRAWING.negate()),
                Page.Section.of("Shape")
                        .and(List.of(
                                VolumeOptions.SLICE,
                                VolumeOptions.SLICE_INDEX,
                                VolumeOptions.SLICE_RANGE,
                                VolumeOptions.SLICE_RAMP,
                                VolumeOptions.CONTOURS,
                                VolumeOptions.ISO_VALUE)),
                Page.Section.of("View", view)
                        .and(List.of(AtlasOptions.VIEW))
                        .when(FLIPBOOK.and(request -> !request.settings().has(VolumeOptions.SLICE))),
                svg.cameraSection().when(DRAWING.or(SCENE)));
    }

    private Page settingsPage() {
        return new Page(
                "Settings",
                presetsSection(
                                MitsubaOptions.VERSION,
                                MitsubaOptions.WIDTH,
                                MitsubaOptions.HEIGHT,
                                VolumeOptions.INTERPOLATION,
                                AtlasOptions.KIND,
                                AtlasOptions.CHANNELS)
                        .when(DRAWING.negate()),
                Page.Section.of("Layout").and(List.of(AtlasOptions.SIZE, AtlasOptions.LAYOUT)),
                Page.Section.of("Values")
                        .and(List.of(
                                AtlasOptions.RANGES,
                                AtlasOptions.BITS,
                                VolumeOptions.HALF,
                                VdbOptions.PRUNE,
                                VdbOptions.COMPRESSION)),
                Page.Section.of("Cells").and(MitsubaExporter.CELLS),
                Page.Section.of("Smoke and fire").and(SmokeOptions.LOOK).foldedAway(),
                situation.slotsSection(),
                Page.Section.of("Scene")
                        .and(List.of(MitsubaOptions.VERSION))
                        .and(MitsubaExporter.FILM)
                        .when(SCENE),
                Page.Section.of("Mesh")
                        .and(List.of(TextForm.ASCII, Triangulation.TRIANGULATE))
                        .when(SURFACE),
                SvgExporter.presetsSection().when(DRAWING),
                Page.Section.of("Faces").and(SvgOptions.STYLE_GROUP).when(DRAWING),
                Page.Section.of("Lines").and(SvgOptions.LINES_GROUP).when(DRAWING),
                SvgExporter.cleaningSection().when(DRAWING),
                SvgExporter.pensSection().when(DRAWING),
                SvgExporter.pageSection().when(DRAWING));
    }

    private static Predicate<Request> is(FormatWriter.Purpose purpose) {
        return request -> !request.isDrawing() && purpose(request) == purpose;
    }

    /** Empty for what this exporter previews itself. */
    private Optional<Exporter> other(Request request) {
        if (request.isDrawing()) {
            return Optional.of(svg);
        }
        return switch (purpose(request)) {
            case MESH -> Optional.of(mesh);
            case RENDER_SCENE, HAIR -> Optional.of(mitsuba);
            case VOLUME, GRIDS -> Optional.empty();
        };
    }

    private VolumePreview own(Request request, Progress progress) throws IOException {
        if (GRIDS.test(request)) {
            return new GridsPreview(this, request);
        }
        return ATLAS.test(request)
                ? new AtlasPreview(asset, request)
                : new DensePreview(asset, request, progress.part(0, 0));
    }

    @Override
    public Setup setup() {
        return setup;
    }

    /** The grid that the window inspects is no choice of a medium's density, nor of the grids to keep. */
    @Override
    public boolean applies(Option<?> option, Request request) {
        if (request.isDrawing()) {
            return SvgOptions.ALL.contains(option) && svg.applies(option, request);
        } else if (option.equals(VolumeOptions.FRAMES)) {
            return true;
        } else if (option.equals(VolumeOptions.GRID) && SCENE.or(GRIDS).test(request)) {
            return false;
        } else if (ATLAS.test(request)) {
            return AtlasOptions.applies(option, request.settings(), request.target());
        } else if (SURFACE.test(request)) {
            return VolumeOptions.SURFACE.contains(option)
                    || option.equals(Triangulation.TRIANGULATE)
                    || writerTakes(option, request);
        } else if (SCENE.test(request)) {
            return SmokeOptions.LOOK.contains(option)
                    ? MitsubaExporter.SMOKE.contains(option)
                    : mitsuba.applies(option, request);
        }
        return writerTakes(option, request);
    }

    @Override
    public Optional<Preview> draft(Request request, Progress progress) throws IOException {
        Optional<Exporter> other = other(request);
        return other.isPresent()
                ? other.get().draft(request, progress)
                : own(request, progress).draft(progress);
    }

    @Override
    public Preview preview(Request request, Progress progress) throws IOException {
        Optional<Exporter> other = other(request);
        return other.isPresent()
                ? other.get().preview(request, progress)
                : own(request, progress).exact(progress);
    }

    @Override
    public Picture thumbnail(Request request, Progress progress) throws IOException {
        Optional<Exporter> other = other(request);
        return other.isPresent()
                ? other.get().thumbnail(request, progress)
                : own(request, progress).thumbnail(progress);
    }

    @Override
    public Outcome export(Request request, Progress progress) throws IOException {
        return request.isDrawing() ? svg.export(request, progress) : super.export(request, progress);
    }

    @Override
    public String inlineSvg(Request request, Progress progress) {
        return svg.inlineSvg(request, progress);
    }

    @Override
    public CommandText command(Request request) {
        return request.isDrawing() ? svg.command(request) : super.command(request);
    }
}
