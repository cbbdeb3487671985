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
import scenelens.format.mitsuba.MitsubaOptions;
import scenelens.option.Option;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

/** The volume wizard. It previews dense textures itself, and leaves a medium, a mesh or a drawing to their exporters. */
final class VolumeExporter extends ConvertExporter {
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
                        OutputFormat.allFor(FormatWriter.Purpose.VOLUME, "Dense texture: "),
                        OutputFormat.allFor(FormatWriter.Purpose.RENDER_SCENE, "Medium: "),
                        OutputFormat.allFor(FormatWriter.Purpose.MESH, "Isosurface: "),
                        List.of(new OutputFormat("Contours or isosurface", "svg")))
                .flatMap(List::stream)
                .toList();
        Predicate<Request> drawing = Request::isDrawing;
        Predicate<Request> surface = is(FormatWriter.Purpose.MESH);
        Predicate<Request> scene = is(FormatWriter.Purpose.RENDER_SCENE);
        List<Page> pages = List.of(
                new Page(
                        "Grid and format",
                        Page.Section.of("Output", new Row.Format(), situation.gridRow()),
                        Page.Section.of("Shape")
                                .and(List.of(
                                        VolumeOptions.SLICE,
                                        VolumeOptions.SLICE_INDEX,
                                        VolumeOptions.CONTOURS,
                                        VolumeOptions.ISO_VALUE))
                                .when(drawing.or(surface)),
                        svg.cameraSection().when(drawing.or(scene))),
                new Page(
                        "Settings",
                        presetsSection(
                                        MitsubaOptions.VERSION,
                                        MitsubaOptions.WIDTH,
                                        MitsubaOptions.HEIGHT,
                                        VolumeOptions.INTERPOLATION)
                                .when(drawing.negate()),
                        Page.Section.of("Cells")
                                .and(List.of(VolumeOptions.RESOLUTION, VolumeOptions.INTERPOLATION))
                                .when(scene.or(is(FormatWriter.Purpose.VOLUME))),
                        Page.Section.of("Scene")
                                .and(List.of(MitsubaOptions.VERSION))
                                .and(MitsubaExporter.FILM)
                                .when(scene),
                        Page.Section.of("Mesh")
                                .and(List.of(TextForm.ASCII, Triangulation.TRIANGULATE))
                                .when(surface),
                        SvgExporter.presetsSection().when(drawing),
                        Page.Section.of("Faces").and(SvgOptions.STYLE_GROUP).when(drawing),
                        Page.Section.of("Lines").and(SvgOptions.LINES_GROUP).when(drawing),
                        SvgExporter.cleaningSection().when(drawing),
                        SvgExporter.pensSection().when(drawing),
                        SvgExporter.pageSection().when(drawing)),
                new Page(
                        "File",
                        Page.Section.of("File", new Row.Target()),
                        Page.Section.of("Document").and(SvgOptions.FILE_GROUP).when(drawing)));
        setup = new Setup(
                "Export volume",
                pages,
                formats,
                "vol",
                svg.setup().initial().with(mitsuba.setup().initial()));
    }

    private static Predicate<Request> is(FormatWriter.Purpose purpose) {
        return request -> !request.isDrawing() && purpose(request) == purpose;
    }

    /** Empty for a dense texture. */
    private Optional<Exporter> other(Request request) {
        if (request.isDrawing()) {
            return Optional.of(svg);
        }
        return switch (purpose(request)) {
            case MESH -> Optional.of(mesh);
            case RENDER_SCENE, HAIR -> Optional.of(mitsuba);
            case VOLUME -> Optional.empty();
        };
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public boolean applies(Option<?> option, Request request) {
        if (!request.isDrawing() && VolumeOptions.DRAWING.contains(option)) {
            return VolumeOptions.SURFACE.contains(option);
        }
        return other(request).map(exporter -> exporter.applies(option, request)).orElse(true);
    }

    @Override
    public Optional<Preview> draft(Request request, Progress progress) throws IOException {
        Optional<Exporter> other = other(request);
        return other.isPresent()
                ? other.get().draft(request, progress)
                : Optional.of(new DensePreview(asset, request).memory());
    }

    @Override
    public Preview preview(Request request, Progress progress) throws IOException {
        Optional<Exporter> other = other(request);
        return other.isPresent()
                ? other.get().preview(request, progress)
                : new DensePreview(asset, request).layers(progress);
    }

    @Override
    public Picture thumbnail(Request request, Progress progress) throws IOException {
        Optional<Exporter> other = other(request);
        return other.isPresent()
                ? other.get().thumbnail(request, progress)
                : new DensePreview(asset, request).picture(1, progress);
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
