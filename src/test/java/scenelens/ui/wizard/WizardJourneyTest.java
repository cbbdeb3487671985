package scenelens.ui.wizard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import scenelens.export.hair.HairColoring;
import scenelens.export.hair.HairStyle;
import scenelens.format.Formats;
import scenelens.format.abc.Scalps;
import scenelens.geometry.hair.Grooms;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.ui.model.Document;
import scenelens.ui.model.HairChoices;
import scenelens.ui.workbench.WindowJourney;
import scenelens.util.ConfigFolder;
import scenelens.volume.ColorRamp;
import scenelens.volume.Grids;
import scenelens.work.Progress;

class WizardJourneyTest extends WindowJourney {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private DialogPane pane;

    @Test
    void theSelectedShapeIsDrawnFromTheViewportsCamera() throws IOException {
        Document squares = open(Scenes.squares(folder));
        select(squares, Scenes.shape(squares.asset(), "right"));
        onUi(() -> workspace.cameraProperty().set(Scenes.FRONT));
        start("export-svg");
        choose("style", "Flat");
        click("#wizard-next");
        click("#content-selected");
        click("#step-4");
        enter("size", "400x200");

        assertThat(text("#preview-caption")).startsWith("400 × 200 px").endsWith("1 path");
        assertThat(text("#command-line")).contains("--eye=1.5,0.5,9", "--ortho=2", "--style=flat");
        assertThat(previewAt(0.75)).isEqualTo(BLUE);
        export();

        String svg = Files.readString(folder.resolve("squares.svg"));
        assertThat(Scenes.argbAt(svg, 0.75, 0.5)).isEqualTo(BLUE);
        assertThat(Scenes.argbAt(svg, 0.25, 0.5)).isZero();
    }

    @Test
    void theViewportsClippingPlaneIsTheDrawingsSection() throws IOException {
        open(Scenes.squares(folder));
        onUi(() -> workspace.cameraProperty().set(Scenes.FRONT));
        runCommand("clip");
        start("export-svg");
        choose("style", "Flat");
        assertThat(text("#command-line")).contains("--section=1.5,0.5,0,1,0,0");
        export();

        String svg = Files.readString(folder.resolve("squares.svg"));
        assertThat(svg).contains("#ff0000").doesNotContain("#0000ff");
    }

    @Test
    void anFbxIsHandedOnAsGlbWithTheTickedClips() throws IOException {
        open(Files.copy(Path.of("samples/lamp.fbx"), folder.resolve("lamp.fbx")));
        start("export-mesh");
        onUi(() -> ((CheckBox) node("#field-clips").lookup(".check-box")).fire());
        enter("rate", "2");
        assertThat(text("#command-line")).contains("--clips=look_round", "--rate=2");
        export();

        assertThat(Moment.clips(Formats.read(folder.resolve("lamp.glb"))))
                .singleElement()
                .satisfies(clip -> {
                    assertThat(clip.name()).isEqualTo("look_round");
                    assertThat(clip.tracks()).isNotEmpty().allMatch(track -> track.keys() <= 7);
                });
    }

    @Test
    void pensAreFoldedAwayAndLengthsOnPaperAreMillimetres() throws IOException {
        open(Scenes.squares(folder));
        start("export-svg");
        choose("style", "Lines");
        click("#step-4");
        choose("paper", "A4");
        click("#step-3");
        assertThat(text("#unit-stroke-width")).isEqualTo("mm");
        enter("stroke-width", "0.254");
        assertThat(text("#command-line")).contains("--stroke-width=0.96");

        Node width = node("#field-silhouette-width");
        BooleanSupplier shown =
                () -> Stream.iterate(width, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
        assertThat(fromUi(shown::getAsBoolean)).isFalse();
        click("#unfold");
        assertThat(fromUi(shown::getAsBoolean)).isTrue();
    }

    @Test
    void aSizeThatTheWindowManagerLosesComesBack() throws IOException {
        open(Scenes.squares(folder));
        start("export-svg");
        Window window = fromUi(() -> pane.getScene().getWindow());
        List<Double> size = fromUi(() -> List.of(window.getWidth(), window.getHeight()));
        onUi(() -> {
            window.setWidth(200);
            window.setHeight(200);
        });
        // The pane follows its window a frame later.
        waitUntil(
                "the pane fills the window again",
                () -> size.equals(List.of(window.getWidth(), window.getHeight())) && pane.getHeight() > 700);
        rest();
        assertThat(fromUi(() -> List.of(window.getWidth(), window.getHeight()))).isEqualTo(size);
    }

    @Test
    void theKeyboardAloneCorrectsAFieldAndExports() throws IOException {
        open(Scenes.squares(folder));
        start("export-svg");
        for (String first : List.of(".preset", "#content-all", "#field-overlay")) {
            assertFocus(first);
            shortcut(KeyCode.PAGE_DOWN);
        }
        assertFocus("#field-fit");
        type(KeyCode.TAB, KeyCode.TAB).write("wide");
        shortcut(KeyCode.PAGE_DOWN);
        shortcut(KeyCode.ENTER);
        assertFocus("#field-size");

        assertThat(text("#error-size")).contains("not a width and a height");

        shortcut(KeyCode.A);
        write("64x32");
        shortcut(KeyCode.ENTER);
        awaitEnd();

        assertThat(folder.resolve("squares.svg")).content().contains("viewBox=\"0 0 64 32\"");
    }

    @Test
    void aPresetIsChosenSavedAndCopiedInline() throws IOException {
        open(Scenes.squares(folder));
        onUi(() -> workspace.cameraProperty().set(Scenes.FRONT));
        start("export-svg");
        waitUntil("every preset has a thumbnail", () -> pane.lookupAll(".thumbnail > ImageView").stream()
                .allMatch(view -> ((ImageView) view).getImage() != null));
        click("Flat");
        onUi(() -> ((TextField) node("#preset-name")).setText("House style"));
        click("#save-preset");
        click("#copy-inline");

        assertThat(ConfigFolder.path().resolve("presets/svg/house-style.json"))
                .content()
                .contains("\"style\" : \"flat\"")
                .doesNotContain("\"size\"");
        String copied = fromUi(() -> Clipboard.getSystemClipboard().getString());
        assertThat(copied).startsWith("<svg");
        assertThat(Picture.ofSvg(copied).pixels(1000, 1000, 0, 0, 0.5)).contains(RED, BLUE);
    }

    @Test
    void thePreviewIsPaintedAfreshWhenZoomed() throws IOException {
        open(Scenes.squares(folder));
        onUi(() -> workspace.cameraProperty().set(Scenes.FRONT));
        start("export-svg");
        choose("style", "Flat");
        click("#preview-zoom-in");
        click("#preview-zoom-in");

        // A stretched picture would blur the squares' edges over several pixels.
        List<Integer> row = fromUi(() -> {
            Image image = ((ImageView) node("#preview > ImageView")).getImage();
            return IntStream.range(0, (int) image.getWidth())
                    .mapToObj(x -> image.getPixelReader().getArgb(x, (int) image.getHeight() / 2))
                    .toList();
        });
        assertThat(row).startsWith(RED).endsWith(BLUE).contains(0);
        assertThat(row)
                .filteredOn(argb -> argb != RED && argb != BLUE && argb != 0)
                .hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aMeshIsExportedAsStripsWithItsFigures() throws IOException {
        open(Scenes.squares(folder));
        start("export-mesh");
        choose("format", "(.osgt)");
        enter("scale", "2");
        click("#wizard-next");
        click("Strips");

        assertThat(text("#preview-caption")).contains("2 strips");
        assertThat(figures()).contains("Triangles after: 4", "Vertices after: 8");
        export();

        Asset written = Formats.read(folder.resolve("squares-export.osgt"));
        assertThat(Totals.of(written, Progress.NONE).area()).isEqualTo(8);
        assertThat(written.shapes())
                .flatMap(shape -> ((Mesh) shape).sets())
                .extracting(PrimitiveSet::mode)
                .containsOnly(Mode.TRIANGLE_STRIP);
    }

    @Test
    void twoOpenFilesBecomeOneMitsubaSceneWithThinnedHair() throws IOException {
        open(Scenes.squares(folder));
        open(Scenes.strands(folder));
        onUi(() -> workspace.cameraProperty().set(Scenes.FRONT));
        start("export-mitsuba");
        choose("mitsuba", "0.6");
        click("#wizard-next");
        enter("hair-share", "0.5");
        enter("hair-radius", "0.01");

        assertThat(figures())
                .contains("Strands before: 10", "Strands after: 5", "Radius after: 0.02", "Triangles after: 4");
        export();

        assertThat(folder.resolve("squares.xml"))
                .content()
                .contains(
                        "version=\"0.6.0\"",
                        "origin=\"1.5, 0.5, 9\"",
                        "name=\"radius\" value=\"0.02\"",
                        "value=\"0, 1, 0\"",
                        "value=\"1, 0, 0\"",
                        "squares-left.ply");
    }

    @Test
    void everySettingOfTheHairTabAndItsSelectionReachTheExport() throws IOException {
        open(Scalps.write(folder.resolve("head.abc")));
        runCommand("show-tab-hair");
        settle();
        ChoiceBox<String> coloring = fromUi(() -> lookup("#hair-coloring").query());
        onUi(() -> {
            lookup("#hair-color").<ColorPicker>query().setValue(Color.BLUE);
            lookup("#hair-radius").<Slider>query().setValue(0.25);
            lookup("#hair-taper").<Slider>query().setValue(0.5);
        });
        clickOn(fromUi(() ->
                lookup("#hair-lengths").queryParent().getChildrenUnmodifiable().get(39)));
        settle();

        Hair longest = exportHair(
                "content-selected", "--strands=1", "--hair-color=#0000ff", "--hair-radius=0.25", "--hair-taper=0.5");
        assertThat(longest.points().floats()).containsExactly(1, 0, 0, 1, 1, 0, 1, 4, 0);
        assertThat(Objects.requireNonNull(longest.radii()).floats()).containsExactly(0.25f, 0.21875f, 0.125f);
        assertThat(tipColor(longest)).isEqualTo(BLUE);

        runCommand("hair-root-distance");
        assertThat(tipColor(exportHair("content-all", "--hair-color-by=root-distance")))
                .isEqualTo(ColorRamp.OCEAN.argb(1));

        onUi(() -> coloring.setValue("Attribute: wetness"));
        assertThat(tipColor(exportHair("content-all", "--hair-attribute=wetness")))
                .isEqualTo(ColorRamp.OCEAN.argb(0.5));
        assertThat(fromUi(() -> HairChoices.of(workspace).settings().get())
                        .with(HairStyle.COLOR_BY, HairColoring.FILE)
                        .given())
                .as("the settings that this test has tried")
                .hasSameSizeAs(HairStyle.OPTIONS);
    }

    /** As cyHair, which holds radii and colours. */
    private Hair exportHair(String take, String... flags) throws IOException {
        Path file = Files.createTempDirectory(folder, "").resolve("out.hair");
        start("export-mitsuba");
        click("#" + take);
        click("#step-3");
        enter(ExportForm.TARGET, file.toString());
        click("#step-1");
        onUi(() -> {
            CheckBox cyHair = (CheckBox) node("#field-cyhair");
            if (!cyHair.isSelected()) {
                cyHair.fire();
            }
        });
        rest();
        assertThat(text("#command-line")).contains(flags);
        export();
        return Grooms.only(Formats.read(file));
    }

    private static int tipColor(Hair hair) {
        return HairLook.colorAt(
                        Objects.requireNonNull(hair.colors()), hair.points().rows() - 1)
                .argb();
    }

    @Test
    void aGridIsExportedAtAChosenResolution() throws IOException {
        open(Grids.asset(Grids.ones("density"), Grids.cube("heat", 4, (x, y, z) -> 7)));
        start("export-volume");
        choose("grid", "heat");
        click("#wizard-next");
        enter("resolution", "2");
        click("#wizard-next");
        dialogs.willChoose(folder.resolve("heat"));
        click("#browse");

        assertThat(text("#preview-caption")).contains("2 x 2 x 2 cells takes 32 B");
        export();

        ByteBuffer vol =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("heat.vol"))).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(vol.limit()).isEqualTo(48 + 32);
        assertThat(vol.getFloat(48)).isEqualTo(7);
    }

    private void start(String command) {
        runCommand(command);
        Supplier<Optional<Window>> wizard = () -> Window.getWindows().stream()
                .filter(window ->
                        window.getScene().getRoot() instanceof Steps && window.isFocused() && window.getWidth() > 700)
                .findFirst();
        waitUntil("the wizard shows", () -> wizard.get().isPresent());
        Window window = fromUi(() -> wizard.get().orElseThrow());
        pane = (DialogPane) window.getScene().getRoot();
        targetWindow(window);
        rest();
    }

    /** Waits for the preview, and then for the painting that laying it out starts. */
    private void rest() {
        settle();
        onUi(() -> {
            pane.applyCss();
            pane.layout();
        });
        settle();
    }

    /** A selector, or the name of a preset. */
    private void click(String query) {
        clickOn(fromUi(() -> query.startsWith("#")
                ? node(query)
                : pane.lookupAll(".preset").stream()
                        .filter(preset -> ((Labeled) preset).getText().equals(query))
                        .findFirst()
                        .orElseThrow()));
        rest();
    }

    private void enter(String option, String text) {
        onUi(() -> ((TextField) node("#" + Editors.id(option))).setText(text));
        rest();
    }

    private void choose(String option, String ending) {
        onUi(() -> {
            ComboBox<?> box = (ComboBox<?>) node("#" + Editors.id(option));
            box.getSelectionModel()
                    .select(IntStream.range(0, box.getItems().size())
                            .filter(i -> box.getItems().get(i).toString().endsWith(ending))
                            .findFirst()
                            .orElseThrow());
        });
        rest();
    }

    private void shortcut(KeyCode key) {
        keysIn(fromUi(() -> pane.getScene().getWindow()), KeyCode.SHORTCUT, key);
    }

    private void assertFocus(String selector) {
        rest();
        assertThat(fromUi(() -> pane.getScene().getFocusOwner())).isSameAs(fromUi(() -> node(selector)));
    }

    private void export() {
        clickOn(fromUi(() -> node("#wizard-export")));
        awaitEnd();
    }

    private void awaitEnd() {
        waitUntil(
                "the wizard closes",
                () -> dialogs.notices().stream().anyMatch(notice -> notice.contains("Wrote"))
                        && Window.getWindows().stream()
                                .noneMatch(window -> window.getScene().getRoot() == pane));
    }

    private Node node(String selector) {
        return pane.lookup(selector);
    }

    private String text(String selector) {
        return fromUi(() -> node(selector) instanceof Labeled label
                ? label.getText()
                : ((TextInputControl) node(selector)).getText());
    }

    private List<String> figures() {
        return fromUi(() -> pane.lookupAll("#preview-figures > .label").stream()
                .map(Node::getAccessibleText)
                .toList());
    }

    /** The preview's colour halfway down, at a share of its width. */
    private int previewAt(double right) {
        return fromUi(() -> {
            Image image = ((ImageView) node("#preview > ImageView")).getImage();
            return image.getPixelReader().getArgb((int) (right * image.getWidth()), (int) image.getHeight() / 2);
        });
    }
}
