package scenelens.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.geometry.camera.Camera;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.DataArray;
import scenelens.ui.model.Document;
import scenelens.ui.model.Theme;
import scenelens.ui.model.Visibility;

class ShellJourneyTest extends PanelJourney {
    private static final String DOUBLED = Cases.CUBE + "f 1 1 1";

    @Test
    void anUnreadableFileIsExplainedInTheWelcomeView() {
        dialogs.willChoose(folder.resolve("absent.obj"));
        click("#welcome-open");
        assertThat(dialogs.notices()).containsExactly("error: Cannot read absent.obj: no such file or folder");
        assertThat(text("#notice-detail")).isEqualTo("no such file or folder");
    }

    @Test
    void theWelcomeViewOpensASample() {
        assertThat(fromUi(() -> lookup(".caption").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .contains("A hut with one of each common fault")
                .doesNotContain("");
        click("broken.obj");
        assertThat(names()).containsExactly("broken.obj");
        assertThat(treeRows()).first().isEqualTo("broken.obj");
    }

    @Test
    void openReplacesAddKeepsAndRecentBringsBack() throws IOException {
        for (String name : List.of("a.obj", "b.obj", "c.obj")) {
            dialogs.willChoose(Cases.write(folder.resolve(name), Cases.CUBE));
        }
        keys(KeyCode.SHORTCUT, KeyCode.O);
        keys(KeyCode.SHORTCUT, KeyCode.O);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O);
        assertThat(names()).containsExactly("b.obj", "c.obj");
        assertThat(treeRows()).contains("b.obj", "c.obj");
        assertThat(text("#totals")).contains("24 triangles", "2 shapes");

        runCommand("close-all");
        settle();
        click("a.obj");
        assertThat(names()).containsExactly("a.obj");
    }

    @Test
    void aFileThatCannotBeReadLeavesTheSceneAsItWas() throws IOException {
        open("a.obj", Cases.CUBE);
        dialogs.willChoose(Files.write(folder.resolve("compiled.obj"), new byte[100]));
        runCommand("open");
        settle();
        assertThat(names()).containsExactly("a.obj");
        assertThat(dialogs.notices()).singleElement().asString().startsWith("error: Cannot read compiled.obj");
    }

    @Test
    void readingShowsItsProgressAndCanBeCancelled() {
        onUi(() -> workbench.files().open(List.of(folder.resolve("vast.obj")), progress -> {
            while (true) {
                progress.step(1, 4);
                LockSupport.parkNanos(1_000_000);
            }
        }));
        waitUntil("the job shows", () -> lookup(".job .progress-bar")
                .tryQueryAs(ProgressBar.class)
                .filter(bar -> bar.getProgress() == 0.25 && bar.getWidth() > 0)
                .isPresent());
        click(".job .button");
        assertThat(names()).isEmpty();
        assertThat(dialogs.notices()).isEmpty();
        assertThat(lookup("#welcome-open").tryQuery()).isPresent();
    }

    @Test
    void aJobThatRunsOutOfMemorySaysHowToRaiseTheLimit() throws IOException {
        onUi(() -> workbench.files().open(List.of(folder.resolve("vast.obj")), progress -> {
            throw new OutOfMemoryError();
        }));
        settle();
        assertThat(dialogs.notices()).singleElement().asString().contains("vast.obj", "JAVA_OPTS=-Xmx");
        open("a.obj", Cases.CUBE);
    }

    @Test
    void aChangedFileReloadsWithItsCameraAndSelection() throws IOException {
        Document document = open("a.obj", Cases.CUBE);
        Reference row = Reference.rows(0, 6);
        select(document, row);
        Camera camera = fromUi(() -> workspace.cameraProperty().get());
        rewrite(document, "a.obj", Cases.CUBE.replace("v 1 1 1", "v 1 1 2.5"));
        assertThat(selected()).isEqualTo(row);
        assertThat(fromUi(() -> workspace.cameraProperty().get().eye().distance(camera.eye())))
                .isZero();
        assertThat(chosenDataRows()).containsExactly("6|7|1|1|2.5");
    }

    @Test
    void aChangedLibraryAndATextureThatAppearsReloadToo() throws IOException {
        Cases.write(folder.resolve("a.mtl"), "newmtl paint;Kd 1 0 0");
        Document document = open("a.obj", "mtllib a.mtl;usemtl paint;" + Cases.CUBE);
        select(document, new Reference.ToMaterial(0));
        rewrite(document, "a.mtl", "newmtl paint;Kd 0 1 0;map_Kd late.png");
        assertThat(properties()).contains("Diffuse (Kd): 0, 1, 0", "Diffuse: late.png (missing)");
        ImageIO.write(
                new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("late.png").toFile());
        waitUntil(
                "the texture is found",
                () -> document.asset().materials().get(0).maps().get(0).image().isAvailable());
    }

    @Test
    void aHalfWrittenFileKeepsTheEarlierSceneUntilItIsWhole() throws IOException {
        Document document = open("a.obj", Cases.CUBE);
        Files.write(document.file(), new byte[40]);
        waitUntil("the user is told", () -> !dialogs.notices().isEmpty());
        assertThat(dialogs.notices().get(0)).contains("Still showing the earlier a.obj");
        assertThat(text("#totals")).contains("12 triangles");
        rewrite(document, "a.obj", Cases.SQUARE + "f 1 2 3 4");
        assertThat(text("#totals")).startsWith("2 triangles");
    }

    @Test
    void unsavedFixesAreNeverDroppedUnasked() throws IOException {
        Document document = open("a.obj", DOUBLED);
        chooseFinding("mesh.degenerate-face");
        click("#fix-finding");
        Asset fixed = fromUi(document::asset);
        Cases.write(document.file(), Cases.SQUARE + "f 1 2 3");
        waitUntil("the user is told", () -> !dialogs.notices().isEmpty());
        dialogs.willConfirm(false);
        dialogs.willChoose(document.file());
        for (String command : List.of("reload", "close", "close-all", "open", "quit")) {
            runCommand(command);
            settle();
        }
        assertThat(dialogs.questions())
                .filteredOn(question -> question.startsWith("Discard the fixes to a.obj"))
                .hasSize(5);
        assertThat(fromUi(() -> workspace.current().asset())).isSameAs(fixed);
        assertThat(fromUi(host.window()::isShowing)).isTrue();
    }

    @Test
    void theThemeAndThePanelsAreRemembered() throws IOException {
        Document document = open("a.obj", Cases.CUBE);
        runCommand("theme-light");
        keys(KeyCode.SHORTCUT, KeyCode.I);
        PreferencesFile file = new PreferencesFile(folder);
        file.write(fromUi(workbench::preferences));
        Preferences read = file.read();
        assertThat(read.theme()).isEqualTo(Theme.LIGHT);
        assertThat(read.panel(Preferences.Panel.PROPERTIES).shown()).isFalse();
        assertThat(read.panel(Preferences.Panel.TREE).shown()).isTrue();
        assertThat(read.recent()).containsExactly(document.file());
    }

    @Test
    void aButtonBesideTheTabsMakesThemTallAndLowAgain() throws IOException {
        open("a.obj", Cases.CUBE);
        Region tabs = lookup("#tabs").query();
        double low = fromUi(tabs::getHeight);
        click("#tall-tabs");
        assertThat(fromUi(tabs::getHeight)).isGreaterThan(1.5 * low);
        click("#tall-tabs");
        assertThat(fromUi(tabs::getHeight)).isBetween(low - 2, low + 2);
    }

    @Test
    void lettersTypedIntoAFieldAreNotShortcuts() throws IOException {
        Document document = open("a.obj", Cases.CUBE);
        select(document, new Reference.ToFile());
        click("#tree-filter");
        keys(KeyCode.H);
        assertThat(text("#tree-filter")).isEqualTo("h");
        assertThat(fromUi(document::visibility)).isEqualTo(Visibility.AS_IN_FILE);
    }

    @Test
    void noTwoCommandsShareAShortcut() {
        assertThat(fromUi(() -> menuItems()
                        .map(MenuItem::getAccelerator)
                        .filter(Objects::nonNull)
                        .toList()))
                .hasSizeGreaterThan(20)
                .doesNotHaveDuplicates();
    }

    @Test
    void everyControlHasAnAccessibleName() {
        assertEveryControlIsNamed();
        visitEveryTab(Path.of("samples", "still-life.obj"));
        assertEveryControlIsNamed();
        open(Path.of("samples", "tuft.hair"));
        keys(KeyCode.F6);
        assertEveryControlIsNamed();
        open(Path.of("samples", "campfire.vdb"));
        keys(KeyCode.F7);
        assertEveryControlIsNamed();
    }

    private void assertEveryControlIsNamed() {
        assertThat(fromUi(() ->
                        lookup((Node node) -> node.isFocusTraversable() || node instanceof ButtonBase)
                                .queryAll()
                                .stream()
                                .filter(node -> node.getAccessibleText() == null
                                        && !(node instanceof Labeled labelled
                                                && !labelled.getText().isBlank()))
                                .toList()))
                .isEmpty();
    }

    @Test
    void noPanelHoldsOnToAClosedFile() {
        WeakReference<DataArray> positions = visitEveryTab(Path.of("samples", "still-life.obj"));
        runCommand("close-all");
        waitUntil("the file's memory is free", () -> {
            System.gc();
            return positions.get() == null;
        });
    }

    private WeakReference<DataArray> visitEveryTab(Path file) {
        Document document = open(file);
        Asset asset = fromUi(document::asset);
        select(document, Reference.parts(asset.instances().get(0).path(), Reference.Domain.FACE, 0));
        for (KeyCode tab : List.of(KeyCode.F3, KeyCode.F4, KeyCode.F5, KeyCode.F2)) {
            keys(tab);
        }
        return new WeakReference<>(asset.arrays().get(0));
    }

    private void rewrite(Document document, String name, String text) throws IOException {
        Asset before = fromUi(document::asset);
        Cases.write(folder.resolve(name), text);
        waitUntil("the file is reloaded", () -> document.asset() != before);
        settle();
    }

    private List<String> names() {
        return fromUi(() -> workspace.documents().stream().map(Document::name).toList());
    }
}
