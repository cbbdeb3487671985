package scenelens.ui.wizard;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.check.Fix;
import scenelens.check.Fixes;
import scenelens.drawing.model.FaceColors;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.Saving;
import scenelens.export.hair.HairStyle;
import scenelens.export.operation.HairToLines;
import scenelens.export.operation.Mending;
import scenelens.export.operation.Operation;
import scenelens.export.operation.ShapeFilter;
import scenelens.export.svg.SvgExport;
import scenelens.export.svg.SvgOptions;
import scenelens.format.Feature;
import scenelens.format.FormatWriter;
import scenelens.format.Formats;
import scenelens.format.TextureFiles;
import scenelens.geometry.optimise.StorageFigures;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.VolumeOptions;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** The mesh wizard. Its formats and fields come from the registered writers and operations. */
final class MeshExporter extends ConvertExporter {
    /** With more triangles than this, their edges would blacken the picture. */
    private static final long MOST_WITH_EDGES = 12_000;

    private final List<Option<?>> writerOptions = Formats.writers().stream()
            .filter(writer -> writer.purpose() == FormatWriter.Purpose.MESH)
            .flatMap(writer -> writer.options().stream())
            .distinct()
            .toList();
    private final Lazy<StorageFigures> whole = new Lazy<>();
    private final Setup setup;

    /** Kept from the draft for the exact picture. */
    private final AtomicReference<@Nullable Trial> last = new AtomicReference<>();

    /** An export that wrote nothing. */
    private record Trial(Request request, Conversion.Result result, List<Preview.Figure> figures) {
        Preview shownAs(Picture picture, String remark) {
            Outcome outcome = result.outcome();
            return new Preview(picture, caption(outcome) + remark, figures, outcome.losses(), outcome.notes());
        }
    }

    MeshExporter(Situation situation) {
        super(situation, situation.asset());
        boolean hasVolume = situation.has(Volume.class::isInstance);
        List<Option<?>> ofFormat = writerOptions.stream()
                .filter(option -> !option.equals(TextureFiles.OPTION))
                .toList();
        List<Page> pages = List.of(
                new Page(
                        "Content and format",
                        situation.contentSection(),
                        situation.pose().section(),
                        situation.pose().animationSection().when(request -> holdsRigs(request.target())),
                        Page.Section.of("Isosurface", situation.gridRow())
                                .and(List.of(VolumeOptions.ISO_VALUE))
                                .when(request -> hasVolume),
                        HairFields.section(asset, Hair.class::isInstance),
                        Page.Section.of("Format", new Row.Format())
                                .and(ofFormat)
                                .and(List.of(Conversion.REWRITE)),
                        Page.Section.of("Axes and scale").and(optionsOf(Operation.Stage.TRANSFORM))),
                new Page(
                        "Optimise",
                        presetsSection(Stream.of(
                                        HairStyle.OPTIONS,
                                        writerOptions,
                                        optionsOf(Operation.Stage.TRANSFORM),
                                        optionsOf(Operation.Stage.FIX))
                                .flatMap(List::stream)
                                .toArray(Option<?>[]::new)),
                        Page.Section.of("Primitives")
                                .and(optionsOf(Operation.Stage.TRIANGULATE))
                                .and(optionsOf(Operation.Stage.STORE)),
                        Page.Section.of("Arrays").and(optionsOf(Operation.Stage.COMPACT))),
                new Page(
                        "Textures and file",
                        Page.Section.of("Textures").and(List.of(TextureFiles.OPTION)),
                        Page.Section.of("Fixes").and(optionsOf(Operation.Stage.FIX)),
                        Page.Section.of("File", new Row.Target())));
        List<OutputFormat> formats = OutputFormat.allFor(FormatWriter.Purpose.MESH, "");

        String own = Formats.extension(asset.file());
        boolean writable =
                formats.stream().anyMatch(format -> format.extension().equals(own));
        String first = writable ? own : asset.root().rigs().isEmpty() ? "obj" : "glb";
        setup = new Setup(
                "Export mesh",
                pages,
                formats,
                first,
                situation.volumeChoices().with(situation.hairChoices()).with(poseFor(Path.of("mesh." + first))));
    }

    /** A time would bake the pose in, so a format that holds rigs starts without one. */
    @Override
    public Settings poseFor(Path target) {
        return holdsRigs(target) ? Settings.DEFAULTS : situation.pose().flags();
    }

    private static boolean holdsRigs(Path target) {
        return Formats.writerFor(target).capabilities(Settings.DEFAULTS).has(Feature.RIGS);
    }

    private static List<Option<?>> optionsOf(Operation.Stage stage) {
        return Conversion.operations().stream()
                .filter(operation -> operation.stage() == stage)
                .flatMap(operation -> operation.options().stream())
                .toList();
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public boolean applies(Option<?> option, Request request) {
        if (option.equals(Conversion.REWRITE)) {
            return Saving.suits(asset, request.target(), request.settings());
        } else if (option.equals(Fix.FOLDER)) {
            return request.settings().get(Mending.FIX).stream()
                    .flatMap(rule -> Fixes.forRule(rule).stream())
                    .anyMatch(Fix::needsFolder);
        }
        return writerOptions.contains(option)
                ? writerTakes(option, request)
                : HairFields.applies(option, request.settings());
    }

    @Override
    public Optional<Preview> draft(Request request, Progress progress) throws IOException {
        if (!SvgExport.isHeavy(asset)) {
            return Optional.empty();
        }
        Trial trial = trial(request, progress.part(0, 0.8));
        Asset result = trial.result().asset();
        return Optional.of(trial.shownAs(
                Drawings.quick(result, look(result, progress), FaceColors.NONE, progress.part(0.8, 1)), ""));
    }

    @Override
    public Preview preview(Request request, Progress progress) throws IOException {
        Trial trial = trial(request, progress.part(0, 0.5));
        Asset result = trial.result().asset();
        StripColors strips = new StripColors(result);
        String counted = Words.count(strips.count(), "strip or fan", "strips and fans");
        String remark = !Drawings.isExact(result, progress)
                ? " · drawn from fewer triangles"
                : strips.count() > 0 ? " · coloured by its " + counted : "";
        return trial.shownAs(Drawings.picture(result, look(result, progress), strips, progress.part(0.5, 1)), remark);
    }

    private Trial trial(Request request, Progress progress) throws IOException {
        Trial known = last.getAndSet(null);
        if (known == null || !known.request().equals(request)) {
            Conversion.Result result = Conversion.preview(asset, request.target(), request.settings(), progress);
            StorageFigures before = ShapeFilter.takesAll(request.settings())
                    ? whole.get(() -> figures(asset, progress))
                    : figures(ShapeFilter.filter(asset, request.settings()), progress);
            StorageFigures after = StorageFigures.of(result.asset(), progress);
            known = new Trial(
                    request,
                    result,
                    Stream.of(
                                    Preview.Figure.counts("Triangles", before.triangles(), after.triangles()),
                                    Preview.Figure.counts("Vertices", before.vertices(), after.vertices()),
                                    Preview.Figure.counts("Indices", before.indices(), after.indices()),
                                    Preview.Figure.counts(
                                            "Primitive sets", before.primitiveSets(), after.primitiveSets()),
                                    Preview.Figure.counts("Strips and fans", before.strips(), after.strips()),
                                    new Preview.Figure("Cache misses (per triangle)", misses(before), misses(after)),
                                    bytes(result.outcome()))
                            .filter(figure -> !figure.isNil())
                            .toList());
        }
        last.set(known);
        return known;
    }

    @Override
    public Picture thumbnail(Request request, Progress progress) throws IOException {
        Asset result = SvgExport.isHeavy(asset)
                ? ShapeFilter.filter(asset, request.settings())
                : Conversion.preview(asset, request.target(), request.settings(), progress)
                        .asset();
        return Drawings.thumbnail(
                result, look(result, progress).with(SvgOptions.STROKE_WIDTH, 0.1), new StripColors(result), progress);
    }

    private Settings look(Asset result, Progress progress) {
        boolean edges = Totals.of(result, progress.part(0, 0)).triangles() <= MOST_WITH_EDGES;
        return situation
                .framing(Pose.posed(result, Moment.DEFAULT), progress.part(0, 0))
                .with(SvgOptions.DETAIL, 6.0)
                .with(SvgOptions.BANDS, 6)
                .with(SvgOptions.AMBIENT, 0.55)
                .with(SvgOptions.OVERLAY, edges ? SvgOptions.Overlay.WIREFRAME : SvgOptions.Overlay.NONE)
                .with(SvgOptions.STROKE_WIDTH, 0.3);
    }

    /** Hair counts as the lines that it becomes. */
    private static StorageFigures figures(Asset content, Progress progress) {
        return StorageFigures.of(HairToLines.convert(content, progress), progress);
    }

    private static String misses(StorageFigures figures) {
        return Words.grouped(figures.cacheMisses())
                + String.format(Locale.ROOT, " (%.2f)", figures.missesPerTriangle());
    }
}
