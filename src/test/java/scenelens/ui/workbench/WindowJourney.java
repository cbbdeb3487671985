package scenelens.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.model.FakeDialogs;
import scenelens.ui.model.Host;
import scenelens.ui.model.Job;
import scenelens.ui.model.Theme;
import scenelens.ui.model.Workspace;
import scenelens.util.ConfigFolder;

/**
 * The base of every journey: a fresh workbench with all features, its own settings folder and scripted dialogs. It
 * uses the display if there is one and Monocle if not. An exception on the UI thread fails the test. Journeys take turns, since
 * they share the pointer and the settings folder's property, while other tests run beside them.
 */
@ResourceLock(Resources.SYSTEM_PROPERTIES)
public abstract class WindowJourney extends FxRobot {
    private static final int TIMEOUT_SECONDS = Integer.getInteger("patience", 60);
    /** Two clicks that are closer than this in both would count as a double click. */
    private static final double DOUBLE_CLICK_PX = 24;

    private static final long DOUBLE_CLICK_MILLIS = 550;
    private static final KeyCode SHORTCUT =
            System.getProperty("os.name").startsWith("Mac") ? KeyCode.META : KeyCode.CONTROL;

    static {
        System.setProperty("testfx.robot", "glass");
        // Each step of the pointer and each letter costs a frame.
        System.setProperty("testfx.robot.move_max_count", "4");
        System.setProperty("testfx.robot.write_sleep", "0");
        if (System.getProperty("os.name").equals("Linux")
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            System.setProperty("testfx.headless", "true");
            System.setProperty("prism.order", "sw");
            System.setProperty("headless.geometry", "1600x1000-32");
        }
    }

    protected final FakeDialogs dialogs = new FakeDialogs();

    /** An empty folder for the test's files. */
    @TempDir
    protected Path folder;

    protected Host host;
    protected Workspace workspace;
    Workbench workbench;
    private Point2D lastClick = Point2D.ZERO;
    private long lastClickNanos;

    @BeforeEach
    final void showWindow(@TempDir Path settings) throws TimeoutException {
        System.setProperty(ConfigFolder.PROPERTY, settings.toString());
        FxToolkit.registerPrimaryStage();
        WaitForAsyncUtils.clearExceptions();
        onUi(() -> {
            Stage stage = new Stage();
            workbench = new Workbench(
                    stage,
                    Preferences.DEFAULTS.overridden(Theme.DARK, new WindowSize(1280, 720), false),
                    flags(),
                    StandardCharsets.UTF_8,
                    unused -> dialogs);
            host = workbench;
            workspace = workbench.workspace();
            stage.setX(0);
            stage.setY(0);
            stage.show();
            stage.requestFocus();
        });
        targetWindow(host.window());
        settle();
    }

    /** What the command line is to have given. */
    protected Settings flags() {
        return Settings.DEFAULTS;
    }

    @AfterEach
    final void closeWindow() throws Throwable {
        if (!robotContext().getKeyboardRobot().getPressedKeys().isEmpty()
                || !robotContext().getMouseRobot().getPressedButtons().isEmpty()) {
            release(new KeyCode[0]).release(new MouseButton[0]);
        }
        onUi(() -> {
            List.copyOf(workspace.documents()).forEach(workspace::remove);
            host.jobs().running().forEach(Job::cancel);
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        waitUntil("the jobs end", () -> host.jobs().running().isEmpty());
        System.clearProperty(ConfigFolder.PROPERTY);
        WaitForAsyncUtils.checkException();
    }

    /** Skips the test where JavaFX has no 3D. */
    protected static void assume3d() {
        Assumptions.assumeTrue(fromUi(() -> Platform.isSupported(ConditionalFeature.SCENE3D)), "needs 3D");
    }

    /** Writes a text file into {@link #folder}. */
    protected Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Adds a file to the scene and waits until all is drawn and no job runs. */
    protected Document open(Path file) {
        int before = fromUi(() -> workspace.documents().size());
        onUi(() -> host.addFiles(List.of(file)));
        settle();
        assertThat(fromUi(() -> workspace.documents().size()))
                .as("open files, with notices %s", dialogs.notices())
                .isEqualTo(before + 1);
        return fromUi(() -> workspace.documents().get(before));
    }

    /** The same for an asset that the test made. */
    protected Document open(Asset asset) {
        Document document = new Document(asset, StandardCharsets.UTF_8);
        onUi(() -> workspace.add(document));
        settle();
        return document;
    }

    protected void select(Document document, Reference reference) {
        onUi(() -> workspace.select(document, reference));
        settle();
    }

    /** The selection's reference, or null. */
    protected Reference selected() {
        return fromUi(() ->
                workspace.selection() == null ? null : workspace.selection().reference());
    }

    /** Runs the menu bar's command with that id. It may open a modal dialog, so this does not wait for it to end. */
    protected void runCommand(String id) {
        MenuItem item = fromUi(() -> menuItem(id));
        assertThat(fromUi(item::isDisable)).as("%s is disabled", id).isFalse();
        Platform.runLater(item::fire);
        drainEvents();
    }

    /** Waits until no job runs and every panel has drawn. */
    protected void settle() {
        // A layout may start work, and that may change the layout.
        do {
            waitUntil("the window is idle", this::isIdle);
            onUi(() -> Window.getWindows().stream()
                    .map(Window::getScene)
                    .filter(Objects::nonNull)
                    .toList()
                    .forEach(scene -> {
                        scene.getRoot().applyCss();
                        scene.getRoot().layout();
                    }));
            drainEvents();
        } while (!fromUi(this::isIdle));
    }

    private boolean isIdle() {
        return host.jobs().running().isEmpty() && workbench.isDrawn();
    }

    /** Lets the UI thread run what waits for it, and what that puts off in turn. */
    private static void drainEvents() {
        for (int turn = 0; turn < 3; turn++) {
            onUi(() -> {});
        }
    }

    /** Presses and releases in one go, since a key that a busy machine holds down repeats. */
    protected void keysIn(Window window, KeyCode... together) {
        List<KeyCode> codes = Stream.of(together)
                .map(code -> code != KeyCode.SHORTCUT ? code : SHORTCUT)
                .toList();
        AtomicBoolean released = new AtomicBoolean();
        EventHandler<KeyEvent> listener = event -> released.compareAndSet(false, event.getCode() == codes.get(0));
        onUi(() -> {
            window.addEventFilter(KeyEvent.KEY_RELEASED, listener);
            Robot robot = new Robot();
            codes.forEach(robot::keyPress);
            for (int i = codes.size() - 1; i >= 0; i--) {
                robot.keyRelease(codes.get(i));
            }
        });
        waitUntil("the keys arrive", released::get);
        onUi(() -> window.removeEventFilter(KeyEvent.KEY_RELEASED, listener));
        settle();
    }

    @Override
    public FxRobot clickOn(Node node, Motion motion, MouseButton... buttons) {
        return clickOn(point(node).query(), motion, buttons);
    }

    /** Waits for the click itself, where TestFX sleeps after each of its parts. */
    @Override
    public FxRobot clickOn(Point2D point, Motion motion, MouseButton... buttons) {
        if (point.distance(lastClick) < DOUBLE_CLICK_PX) {
            sleep(Math.max(0, DOUBLE_CLICK_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastClickNanos)));
        }
        AtomicBoolean released = new AtomicBoolean();
        EventHandler<MouseEvent> listener = event -> released.set(true);
        List<Window> windows = fromUi(() -> List.copyOf(Window.getWindows()));
        onUi(() -> {
            windows.forEach(window -> window.addEventFilter(MouseEvent.MOUSE_RELEASED, listener));
            Robot robot = new Robot();
            robot.mouseMove(point);
            robot.mouseClick(buttons.length == 0 ? new MouseButton[] {MouseButton.PRIMARY} : buttons);
        });
        waitUntil("the click arrives", released::get);
        onUi(() -> windows.forEach(window -> window.removeEventFilter(MouseEvent.MOUSE_RELEASED, listener)));
        drainEvents();
        lastClick = point;
        lastClickNanos = System.nanoTime();
        return this;
    }

    /** Waits for a condition, which is evaluated on the UI thread. */
    protected static void waitUntil(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS, () -> fromUi(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("timed out waiting until " + what, e);
        }
    }

    protected static void onUi(Runnable action) {
        fromUi(Executors.callable(action));
    }

    protected static <T> T fromUi(Callable<T> query) {
        FutureTask<T> task = new FutureTask<>(query);
        Platform.runLater(task);
        try {
            return task.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException e) {
            throw new AssertionError("failed on the UI thread", e.getCause() == null ? e : e.getCause());
        }
    }

    /** Call it on the UI thread. */
    protected MenuItem menuItem(String id) {
        return menuItems()
                .filter(candidate -> ("menu-" + id).equals(candidate.getId()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no command " + id));
    }

    Stream<MenuItem> menuItems() {
        return ((MenuBar) host.window().getScene().lookup("#menuBar"))
                .getMenus().stream().flatMap(WindowJourney::itemsOf);
    }

    private static Stream<MenuItem> itemsOf(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(WindowJourney::itemsOf) : Stream.of(item);
    }
}
