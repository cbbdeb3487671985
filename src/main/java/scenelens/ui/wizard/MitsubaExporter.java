package scenelens.ui.wizard;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import scenelens.drawing.model.FaceColors;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.hair.HairStyle;
import scenelens.export.operation.ShapeFilter;
import scenelens.export.operation.StrandFilter;
import scenelens.export.operation.Taking;
import scenelens.export.svg.PageSize;
import scenelens.export.svg.SvgExport;
import scenelens.export.svg.SvgOptions;
import scenelens.format.FormatWriter;
import scenelens.format.TextForm;
import scenelens.format.hair.CurveForm;
import scenelens.format.hair.Groom;
import scenelens.format.hair.HairOptions;
import scenelens.format.hair.HairWriter;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.format.mitsuba.MitsubaOptions;
import scenelens.format.mitsuba.MitsubaVersion;
import scenelens.format.vol.VolFile;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.LinesAsHair;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.DenseGrid;
import scenelens.volume.GridField;
import scenelens.volume.SmokeOptions;
import scenelens.volume.VolumeOptions;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** The Mitsuba wizard, which also writes hair on its own. */
final class MitsubaExporter extends ConvertExporter {
    static final List<Option<?>> FILM = List.of(MitsubaOptions.WIDTH, MitsubaOptions.HEIGHT, MitsubaOptions.SAMPLES);
    /** Of the look, what a medium can have, and the shadow so that its loss is told. */
    static final List<Option<?>> SMOKE = List.of(
            SmokeOptions.DENSITY_RANGE,
            SmokeOptions.THICKNESS,
            SmokeOptions.BRIGHTNESS,
            SmokeOptions.SHADOW,
            SmokeOptions.LIGHT);

    static final List<Option<?>> CELLS =
            List.of(VolumeOptions.RESOLUTION, VolumeOptions.INTERPOLATION, VolumeOptions.BOX);

    private static final int DRAWING_WIDTH = 1000;

    private final boolean hasHair;
    private final boolean hasVolume;
    private final Setup setup;
    private final Lazy<Asset> whole = new Lazy<>();

    MitsubaExporter(Situation situation) {
        super(situation, situation.pictured());
        hasHair = situation.has(HairFields::isHairOrLines);
        hasVolume = situation.has(Volume.class::isInstance);
        List<OutputFormat> formats = Stream.of(FormatWriter.Purpose.RENDER_SCENE, FormatWriter.Purpose.HAIR)
                .filter(purpose -> hasHair || purpose != FormatWriter.Purpose.HAIR)
                .flatMap(purpose -> OutputFormat.allFor(purpose, "").stream())
                .toList();
        Page.Section format = Page.Section.of("Format", new Row.Format())
                .and(List.of(MitsubaOptions.VERSION, TextForm.ASCII, HairWriter.CYHAIR));
        List<Page> pages = List.of(
                new Page(
                        "Content and camera",
                        format,
                        situation.contentSection(),
                        situation.pose().pictureSection(),
                        situation.framesSection().when(MitsubaExporter::isScene),
                        situation.cameraSection(CameraOptions.ALL).when(MitsubaExporter::isScene)),
                new Page(
                        hasHair ? "Hair and film" : "Film",
                        presetsSection(
                                MitsubaOptions.VERSION,
                                MitsubaOptions.WIDTH,
                                MitsubaOptions.HEIGHT,
                                HairStyle.COLOR,
                                HairStyle.RADIUS,
                                HairStyle.TAPER,
                                HairOptions.CURVE,
                                TextForm.ASCII,
                                HairWriter.CYHAIR),
                        HairFields.section(asset, HairFields::isHairOrLines).and(HairOptions.ALL),
                        Page.Section.of("Hair material")
                                .and(MitsubaOptions.HAIR_MATERIAL)
                                .when(request -> hasHair),
                        Page.Section.of("Smoke").and(SMOKE).when(request -> hasVolume),
                        situation.slotsSection().when(request -> hasVolume),
                        Page.Section.of("Cells")
                                .and(CELLS)
                                .when(request -> hasVolume)
                                .foldedAway(),
                        Page.Section.of("Film").and(FILM)),
                new Page("File", Page.Section.of("File", new Row.Target())));
        Settings initial = situation
                .visible()
                .with(situation.pose().flags())
                .with(situation.volumeChoices())
                .with(situation.hairChoices())
                .with(HairOptions.CURVE, situation.has(Hair.class::isInstance) ? CurveForm.B_SPLINE : null)
                .with(CameraFields.of(situation.camera()))
                .with(MitsubaOptions.HEIGHT, situation.heightFor(Settings.DEFAULTS.get(MitsubaOptions.WIDTH)));
        setup = new Setup("Export to Mitsuba", pages, formats, "xml", initial);
    }

    @Override
    public boolean posesBeyondCommand() {
        return !situation.pose().fitsFlags();
    }

    private static boolean isOldScene(Request request) {
        return isScene(request) && request.settings().get(MitsubaOptions.VERSION) == MitsubaVersion.V0_6;
    }

    private static boolean isScene(Request request) {
        return purpose(request) == FormatWriter.Purpose.RENDER_SCENE;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public boolean applies(Option<?> option, Request request) {
        if (option.equals(CameraOptions.FOV) && request.settings().has(CameraOptions.ORTHO)) {
            return false;
        }
        if (!HairFields.applies(option, request.settings())
                || (MitsubaOptions.ONLY_IN_THREE.contains(option) && isOldScene(request))) {
            return false;
        }
        return Taking.OPTIONS.contains(option)
                || Moment.OPTIONS.contains(option)
                || option.equals(VolumeOptions.FRAMES)
                || writerTakes(option, request);
    }

    @Override
    public Optional<Preview> draft(Request request, Progress progress) throws IOException {
        if (!hasVolume && !SvgExport.isHeavy(asset)) {
            return Optional.empty();
        }
        Asset before = content(request, progress);
        List<String> memory = new ArrayList<>();
        if (hasVolume && isScene(request) && before.shapes().stream().anyMatch(Volume.class::isInstance)) {
            GridField smoke = SmokeOptions.domain(VolumeOptions.volumeOf(before), request.settings())
                    .smoke();
            memory.add(
                    smoke == null
                            ? ""
                            : VolFile.plan(
                                    DenseGrid.linear(smoke, request.settings()).asAmount()));
        }
        Asset after = groomed(request, progress);
        Picture picture = Drawings.quick(after, view(after, request, progress), FaceColors.NONE, progress);
        return Optional.of(
                new Preview(picture, String.join(" ", memory), counts(before, after, progress), List.of(), List.of()));
    }

    @Override
    public Preview preview(Request request, Progress progress) throws IOException {
        Outcome outcome = Conversion.preview(asset, request.target(), request.settings(), progress.part(0, 0.4))
                .outcome();
        Asset before = content(request, progress);
        Asset after = groomed(request, progress);
        List<Preview.Figure> figures = new ArrayList<>(counts(before, after, progress));
        figures.add(bytes(outcome));
        Picture picture =
                Drawings.picture(after, view(after, request, progress), FaceColors.NONE, progress.part(0.4, 1));
        String caption = caption(outcome)
                + (hasVolume && isScene(request) ? " · smoke is drawn as its isosurface" : "")
                + (Drawings.isExact(after, progress) ? "" : " · drawn from a part of the scene");
        return new Preview(picture, caption, figures, outcome.losses(), outcome.notes());
    }

    @Override
    public Picture thumbnail(Request request, Progress progress) {
        Asset after = groomed(request, progress);
        return Drawings.thumbnail(after, view(after, request, progress), FaceColors.NONE, progress);
    }

    private Asset content(Request request, Progress progress) {
        UnaryOperator<Asset> withHair = lines ->
                LinesAsHair.convert(lines, lines.shapes(), progress.part(0, 0)).asset();
        Asset posed = Pose.posed(asset, Moment.of(request.settings(), asset));
        return ShapeFilter.takesAll(request.settings()) && posed == asset
                ? whole.get(() -> withHair.apply(asset))
                : withHair.apply(ShapeFilter.filter(posed, request.settings()));
    }

    /** The content with its hair as the writers make it, and nothing else where only hair is written. */
    private Asset groomed(Request request, Progress progress) {
        Settings settings = request.settings();
        WriteContext context = new WriteContext(OutputFiles.dryRun(request.target()), settings, progress);
        Asset content = HairStyle.changesNothing(settings) && !settings.has(StrandFilter.STRANDS)
                ? content(request, progress)
                : Taking.of(
                        Pose.posed(asset, Moment.of(settings, asset)),
                        settings,
                        true,
                        context::note,
                        progress.part(0, 0));
        Groom.Target target = writerTakes(HairOptions.CURVE, request) && !isOldScene(request)
                ? Groom.Target.CURVES
                : Groom.Target.POLYLINES;
        return content.mapShapes(shape ->
                shape instanceof Hair hair ? Groom.of(hair, target, context).hair() : isScene(request) ? shape : null);
    }

    /** The film's camera and proportions, for a drawing. */
    private Settings view(Asset shown, Request request, Progress progress) {
        if (!isScene(request)) {
            return situation.framing(shown, progress.part(0, 0));
        }
        Settings settings = request.settings();
        Bounds bounds = Totals.of(
                        shown.instances().stream().filter(Instance::shown).toList(), progress.part(0, 0))
                .bounds();
        double width = settings.get(MitsubaOptions.WIDTH);
        double height = settings.get(MitsubaOptions.HEIGHT);
        double scale = DRAWING_WIDTH / Math.max(width, height);
        return CameraOptions.of(MitsubaOptions.camera(settings, bounds, shown.upAxis()))
                .with(SvgOptions.SIZE, new PageSize(Math.max(1, width * scale), Math.max(1, height * scale)))
                .with(SvgOptions.DETAIL, 6.0)
                .with(settings.only(SmokeOptions.SLOTS));
    }

    private List<Preview.Figure> counts(Asset before, Asset after, Progress progress) {
        Preview.Figure triangles = Preview.Figure.counts(
                "Triangles",
                Totals.of(before, progress.part(0, 0)).triangles(),
                Totals.of(after, progress.part(0, 0)).triangles());
        if (!hasHair) {
            return situation.has(Mesh.class::isInstance) ? List.of(triangles) : List.of();
        }
        ToLongFunction<Hair> vertices = hair -> hair.points().rows();
        return List.of(
                Preview.Figure.counts("Strands", sum(before, Hair::strandCount), sum(after, Hair::strandCount)),
                Preview.Figure.counts("Hair vertices", sum(before, vertices), sum(after, vertices)),
                new Preview.Figure("Radius", radius(before), radius(after)),
                triangles);
    }

    private static long sum(Asset of, ToLongFunction<Hair> count) {
        return grooms(of).mapToLong(count).sum();
    }

    /** The range of the grooms' mean radii. */
    private static String radius(Asset of) {
        DoubleSummaryStatistics radii = grooms(of)
                .filter(HairLook::hasUsableRadii)
                .mapToDouble(HairLook::radius)
                .summaryStatistics();
        return radii.getCount() == 0
                ? "none"
                : DoubleStream.of(radii.getMin(), radii.getMax())
                        .mapToObj(radius -> Words.number(
                                new BigDecimal(radius).round(new MathContext(3)).doubleValue()))
                        .distinct()
                        .collect(Collectors.joining(" to "));
    }

    private static Stream<Hair> grooms(Asset of) {
        return of.shapes().stream().filter(Hair.class::isInstance).map(Hair.class::cast);
    }
}
