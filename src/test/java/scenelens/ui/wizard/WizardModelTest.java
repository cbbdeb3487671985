package scenelens.ui.wizard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.cli.Run;
import scenelens.export.Conversion;
import scenelens.export.Drawn;
import scenelens.export.preset.Preset;
import scenelens.export.preset.PresetKind;
import scenelens.export.preset.PresetStore;
import scenelens.export.svg.SvgOptions;
import scenelens.export.svg.SvgPresets;
import scenelens.format.Formats;
import scenelens.format.abc.Scalps;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraMoves;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.Triangulator;
import scenelens.option.Option;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.Command;
import scenelens.ui.model.Document;
import scenelens.ui.model.FakeDialogs;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.VolumeChoices;
import scenelens.ui.model.Workspace;
import scenelens.ui.timeline.Walkers;
import scenelens.util.Words;
import scenelens.volume.Grids;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;

class WizardModelTest {
    private final FakeDialogs dialogs = new FakeDialogs();
    private final Deque<Runnable> background = new ArrayDeque<>();
    private final Jobs jobs = new Jobs(background::add, Runnable::run, dialogs);
    private final Workspace workspace = new Workspace();
    private final Path folder;
    private final Document squares;

    WizardModelTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        squares = add(Formats.read(Scenes.squares(folder)));
        workspace.cameraProperty().set(Scenes.FRONT);
        workspace.aspectProperty().set(2);
    }

    @Test
    void aWrongFieldHoldsBackTheExportUntilItNoLongerApplies() {
        WizardModel model = open(SvgExporter::new);
        model.form().text(SvgOptions.BANDS).set("1");
        export(model);

        assertThat(model.form().stateProperty().get().errors()).containsExactly(Map.entry("bands", "1 is less than 2"));
        assertThat(model.preview().statusProperty().get()).isEqualTo(PreviewModel.Status.FAILED);
        assertThat(folder.resolve("squares.svg")).doesNotExist();

        model.form().text(SvgOptions.STYLE).set("lines");
        export(model);

        assertThat(model.commandLine()).contains("--style=lines").doesNotContain("--bands");
        assertThat(folder.resolve("squares.svg")).exists();
    }

    @ParameterizedTest
    @CsvSource({
        "drawing.png, ends in .svg",
        "'', ends in .svg",
        "nowhere/drawing.svg, does not exist",
        "a\0b.svg, not a file name"
    })
    void aFileThatCannotBeWrittenIsMarked(String name, String cause) {
        ExportForm form = open(SvgExporter::new).form();
        form.targetText().set(name);

        assertThat(form.stateProperty().get().errors().get(ExportForm.TARGET)).contains(cause);
    }

    @Test
    void onlyTheNewestSettingsAreShown() {
        WizardModel model = open(SvgExporter::new);
        List<String> shown = new ArrayList<>();
        model.preview().previewProperty().addListener((property, before, now) -> shown.add(now.caption()));
        for (String size : List.of("10x10", "20x20", "30x30")) {
            model.form().text(SvgOptions.SIZE).set(size);
            background.remove().run();
        }
        finish();

        assertThat(shown).singleElement().asString().startsWith("30 × 30 px");
    }

    @Test
    void thePreviewStatesTheSizeAndPathsOfTheFileThatIsSaved() throws IOException {
        WizardModel model = open(SvgExporter::new);
        String caption = preview(model).caption();
        export(model);

        Path saved = folder.resolve("squares.svg");
        int paths = Files.readString(saved).split("<path ", -1).length - 1;
        assertThat(caption).isEqualTo("1000 × 500 px · " + Words.bytes(Files.size(saved)) + " · " + paths + " paths");
    }

    @Test
    void paperIsStatedInMillimetres() {
        WizardModel model = open(SvgExporter::new);
        model.form().text(SvgOptions.PAPER).set("a5");

        assertThat(preview(model).caption()).startsWith("148 × 210 mm");
    }

    @Test
    void aDenseTexturesMemoryIsStatedFirstAndTooMuchIsRefused() {
        workspace.remove(squares);
        add(Grids.asset(Grids.ones("density")));
        WizardModel model = open(VolumeExporter::new);
        model.form().text(VolumeOptions.RESOLUTION).set("100");
        background.remove().run();

        assertThat(model.preview().statusProperty().get()).isEqualTo(PreviewModel.Status.DRAFT);
        assertThat(model.preview().previewProperty().get().caption()).contains("100 x 100 x 100 cells takes 4 MB");

        model.form().text(VolumeOptions.RESOLUTION).set("2000");
        finish();

        assertThat(model.preview().problemProperty().get()).contains("32 GB", "over the limit");
    }

    @Test
    void choosingTheInputsOwnFormatDoesNotAimAtTheInput() throws IOException {
        workspace.remove(squares);
        add(Formats.read(Grids.write(folder.resolve("puff.vdb"), Grids.ones("density"))));
        WizardModel model = open(VolumeExporter::new);
        model.form().setFormat(new OutputFormat("", "vdb"));

        assertThat(model.form().request().target()).isEqualTo(folder.resolve("puff-export.vdb"));
    }

    @Test
    void theSliceThatTheWindowShowsBecomesTheDrawing() {
        workspace.remove(squares);
        add(Grids.asset(Grids.ones("density"), Grids.cube("heat", 4, (x, y, z) -> x)));
        VolumeChoices.of(workspace)
                .comeFrom(document -> Optional.of(
                        Preset.of("", "grid=heat slice=z slice-index=2").settings()));
        WizardModel model = open(VolumeExporter::new);

        assertThat(model.form().request().settings().given()).containsOnlyKeys("grid");

        model.form().targetText().set(folder.resolve("slice.svg").toString());

        assertThat(preview(model).notes()).anyMatch(note -> note.startsWith("Contours of \"heat\" at Z = 2"));
    }

    @Test
    void aSecondExportKeepsItsSettingsButTakesTheNewCamera() {
        WizardModel first = open(SvgExporter::new);
        first.form().text(SvgOptions.STYLE).set("lines");
        first.form().targetText().set("other.svg");
        workspace.cameraProperty().set(CameraMoves.pan(Scenes.FRONT, 1, 0));
        WizardModel second = open(SvgExporter::new);
        second.resume(first.form().request());

        assertThat(second.commandLine()).contains("other.svg", "--style=lines", "--eye=0.5,0.5,9");
    }

    @Test
    void theCameraOrbitsAboutItsTarget() {
        ExportForm form = open(SvgExporter::new).form();
        Command right = CameraFields.moves(form, UpAxis.Y).get(1);
        IntStream.range(0, 6).forEach(step -> right.run());

        assertThat(form.request().settings().get(CameraOptions.EYE).distance(10.5, 0.5, 0))
                .isLessThan(1e-4);
    }

    @Test
    void anExistingFileIsReplacedOnlyWithConsent() throws IOException {
        Path old = Files.writeString(folder.resolve("squares.svg"), "old");
        WizardModel model = open(SvgExporter::new);
        dialogs.willConfirm(false);
        export(model);

        assertThat(dialogs.questions()).singleElement().asString().startsWith("Replace squares.svg?");
        assertThat(old).hasContent("old");

        dialogs.willConfirm(true);
        export(model);

        assertThat(old).content().contains("<svg");
    }

    @Test
    void aFileBesideTheOutputIsAskedAboutToo() throws IOException {
        Path library = Files.writeString(folder.resolve("squares-export.mtl"), "mine");
        WizardModel model = open(MeshExporter::new);
        model.form().text(Conversion.REWRITE).set("true");
        dialogs.willConfirm(false);
        export(model);

        assertThat(library).hasContent("mine");
        assertThat(folder.resolve("squares-export.obj")).doesNotExist();

        dialogs.willConfirm(true);
        export(model);

        assertThat(library).content().contains("newmtl red");
        assertThat(model.jobProperty().get()).isNull();
    }

    @Test
    void aCancelledExportLeavesNothingAndTheWizardGoesOn() {
        WizardModel model = open(MitsubaExporter::new);
        model.export();

        assertThat(model.cancel()).isTrue();
        finish();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("squares.obj", "squares.mtl");
        assertThat(model.outcomeProperty().get()).isNull();
        assertThat(model.cancel()).isFalse();
    }

    @Test
    void anExportHoldsTheFixesAndDoesNotSaveThem() throws IOException {
        squares.apply("Triangulate", squares.asset().mapMeshes(Triangulator::apply));
        WizardModel model = open(MeshExporter::new);
        export(model);

        assertThat(model.differsFromFile()).isTrue();
        assertThat(Drawn.of(Formats.read(folder.resolve("squares-export.obj")))).isEqualTo(Drawn.of(squares.asset()));
        assertThat(squares.isUnsaved()).isTrue();
    }

    @Test
    void aPresetKeepsTheCameraAndStoresNone() throws IOException {
        ExportForm form = open(SvgExporter::new).form();
        PresetsModel presets = new PresetsModel(
                form, (Row.Presets) SvgExporter.presetsSection().rows().get(0), folder, dialogs);
        form.text(SvgOptions.STROKE).set("teal");

        assertThat(presets.save("Mine")).isTrue();
        Preset mine = new PresetStore(folder, SvgPresets.KIND).load("mine");
        assertThat(mine.settings().given()).containsOnlyKeys("stroke");

        presets.apply(Preset.of("", "style=lines"));

        assertThat(form.request().settings().given()).containsOnlyKeys("eye", "target", "up", "ortho", "size", "style");
        assertThat(presets.save("Classic")).isFalse();
        assertThat(presets.problemProperty().get()).contains("built-in");
        assertThat(presets.presets()).contains(mine);
    }

    @Test
    void everyBuiltInPresetIsValid() {
        for (PresetKind kind : List.of(SvgPresets.KIND, PresetKind.convert(Conversion.options()))) {
            for (Preset preset : kind.builtIn()) {
                assertThat(kind.options().stream()
                                .filter(preset.settings()::has)
                                .map(preset.settings()::get))
                        .hasSize(preset.settings().given().size());
            }
        }
    }

    @Test
    void everyFlagHasAFieldInSomeWizard() throws IOException {
        add(Formats.read(Scalps.write(folder.resolve("head.abc"))));
        add(Grids.asset(Grids.ones("density")));
        Stream<Function<Situation, Exporter>> converters =
                Stream.of(MeshExporter::new, MitsubaExporter::new, VolumeExporter::new);

        assertThat(open(SvgExporter::new).form().options()).containsAll(SvgOptions.ALL);
        assertThat(converters
                        .flatMap(kind -> open(kind).form().options().stream())
                        .map(Option::name))
                .containsAll(PresetKind.convert(Conversion.options()).options().stream()
                        .map(Option::name)
                        .toList());
    }

    @Test
    void theCommandLineWritesTheSameBytesInEveryFormat() throws IOException {
        add(Formats.read(Scenes.strands(folder)));
        squares.visibilityProperty().set(squares.visibility().hiding(List.of(Scenes.shape(squares.asset(), "left"))));
        assertCommandsAgree(List.of(SvgExporter::new, MeshExporter::new, MitsubaExporter::new));

        List.copyOf(workspace.documents()).forEach(workspace::remove);
        add(Formats.read(Path.of("samples/campfire.vdb")));
        workspace
                .cameraProperty()
                .set(Camera.initial(UpAxis.Y)
                        .framing(
                                Totals.of(workspace.current().asset(), Progress.NONE)
                                        .bounds(),
                                2));
        assertCommandsAgree(List.of(VolumeExporter::new));
    }

    @Test
    void theTimelineFillsThePoseUnlessTheFormatHoldsRigs() throws IOException {
        workspace.remove(squares);
        Document walker = add(Formats.read(Walkers.write(folder.resolve("walk.gltf"), "slide", "rise")));
        walker.momentProperty().set(Moment.at(1, 0.5));
        assertThat(open(SvgExporter::new).commandLine()).contains("--time", "0.5", "rise");
        assertCommandsAgree(List.of(SvgExporter::new, MitsubaExporter::new));

        WizardModel mesh = open(MeshExporter::new);
        assertThat(mesh.commandLine()).doesNotContain("--time");
        mesh.form().setTarget(folder.resolve("walk.obj"));
        assertThat(Moment.of(mesh.form().request().settings(), walker.asset())).isEqualTo(Moment.at(1, 0.5));
    }

    @Test
    void aPoseThatNoFlagCanAskForIsDrawnAndSaidToDiffer() throws IOException {
        workspace.remove(squares);
        Document walker = add(Formats.read(Walkers.write(folder.resolve("walk.gltf"), "slide")));
        export(open(SvgExporter::new));
        Path atRest = Files.move(folder.resolve("walk.svg"), folder.resolve("rest.svg"));
        walker.momentProperty().set(new Moment(0, 1.0, true, Map.of()));
        WizardModel model = open(SvgExporter::new);
        export(model);

        assertThat(folder.resolve("walk.svg")).hasSameBinaryContentAs(atRest);
        assertThat(model.differsFromFile()).isTrue();
        assertThat(model.commandLine()).doesNotContain("--time");
    }

    private void assertCommandsAgree(List<Function<Situation, Exporter>> kinds) throws IOException {
        for (Function<Situation, Exporter> kind : kinds) {
            WizardModel model = open(kind);
            for (OutputFormat format : model.exporter().setup().formats()) {
                Path target = Files.createTempDirectory(folder, "out").resolve("a b." + format.extension());
                model.form().targetText().set(target.toString());
                assertThat(preview(model).picture()).isNotNull();
                export(model);
                Path fromWizard = Files.move(target, target.resolveSibling("from-wizard"));

                Run run = Run.of(
                        model.exporter().command(model.form().request()).words().toArray());

                assertThat(run.status()).as(run.err()).isZero();
                assertThat(target).hasSameBinaryContentAs(fromWizard);
            }
        }
    }

    private Document add(Asset asset) {
        Document document = new Document(asset, StandardCharsets.UTF_8);
        workspace.add(document);
        return document;
    }

    private WizardModel open(Function<Situation, Exporter> kind) {
        Situation situation = new Situation(workspace, workspace.documents());
        WizardModel model = new WizardModel(kind.apply(situation), situation.files(), jobs, dialogs);
        finish();
        return model;
    }

    private Preview preview(WizardModel model) {
        finish();
        assertThat(model.preview().problemProperty().get()).isEmpty();
        return model.preview().previewProperty().get();
    }

    private void export(WizardModel model) {
        model.export();
        finish();
    }

    private void finish() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }
}
