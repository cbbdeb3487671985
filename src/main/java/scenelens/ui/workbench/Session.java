package scenelens.ui.workbench;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.geometry.pose.Moment;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.finding.Severity;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.Job;
import scenelens.util.ConfigFolder;

/** One run of the window, from JavaFX's start to the exit status. */
final class Session {
    private static final int TITLE_BAR_HEIGHT = 40;

    /** Lists report "index exceeds maxCellCount" here when a few pixels are left below their last row. */
    private static final Logger CONTROLS_LOG = Logger.getLogger("javafx.scene.control");

    private final Settings flags;
    private final Charset encoding;
    private final Consumer<String> problems;
    private final @Nullable Path screenshot;
    private final PreferencesFile preferencesFile = new PreferencesFile(ConfigFolder.path());
    private final CompletableFuture<Preferences> remembered;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile @Nullable String settingsProblem;

    Session(Settings flags, Charset encoding, Consumer<String> problems) {
        this.flags = flags;
        this.encoding = encoding;
        this.problems = problems;
        String target = flags.find(Launcher.SCREENSHOT);
        screenshot = target == null ? null : Path.of(target);
        // A screenshot should look the same for every user, so it neither reads nor writes the settings.
        remembered = target == null
                ? CompletableFuture.supplyAsync(this::readPreferences)
                : CompletableFuture.completedFuture(Preferences.DEFAULTS);
    }

    void startToolkit() {
        CONTROLS_LOG.setLevel(Level.WARNING);
        Platform.startup(() -> {});
        Platform.setImplicitExit(false);
    }

    boolean run(List<Path> files, Job.Work<List<Reading>> reading) throws IOException {
        Preferences preferences = remembered.join();
        Platform.runLater(() -> {
            Thread.currentThread()
                    .setUncaughtExceptionHandler((thread, failure) -> ended.completeExceptionally(failure));
            show(withFlags(preferences), files, reading);
        });
        try {
            // A window that still paints while the process exits makes JavaFX print a stack trace.
            return ended.whenCompleteAsync(
                            (allRead, failure) ->
                                    List.copyOf(Window.getWindows()).forEach(Window::hide),
                            Platform::runLater)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UsageException usage) {
                throw usage;
            }
            throw new FileException(FileException.explain(Objects.requireNonNull(e.getCause())), e);
        } finally {
            // The JVM's exit would wait 0.3 s for the UI thread, which sleeps in native code.
            Platform.exit();
        }
    }

    private void show(Preferences preferences, List<Path> files, Job.Work<List<Reading>> reading) {
        Stage stage = new Stage();
        Workbench workbench = new Workbench(stage, preferences, flags, encoding, SystemDialogs::new);
        workbench.files().open(OpenFiles.filesAmong(files), reading);
        workbench.files().checkFolderAmong(files);
        poseAsAsked(workbench);
        stage.show();
        if (screenshot == null) {
            interact(workbench, stage);
        } else {
            shoot(workbench, screenshot);
        }
    }

    /** Gives the files of the command line, and no later ones, the moment that it names. */
    private void poseAsAsked(Workbench workbench) {
        List<Job> first = List.copyOf(workbench.files().loading());
        workbench.workspace().documents().addListener((ListChangeListener<Document>) change -> {
            while (change.next()
                    && first.stream().anyMatch(job -> job.runningProperty().get())) {
                change.getAddedSubList().forEach(document -> pose(document, workbench.dialogs()));
            }
        });
    }

    private void pose(Document document, Dialogs dialogs) {
        try {
            document.momentProperty().set(Moment.of(flags, document.asset()));
        } catch (UsageException e) {
            if (screenshot == null) {
                dialogs.notify(Severity.WARNING, "Showing the default pose", FileException.explain(e));
            } else {
                ended.completeExceptionally(e);
            }
        }
    }

    private void interact(Workbench workbench, Stage stage) {
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, failure) -> workbench.jobs().report("The last action", failure));
        String problem = settingsProblem;
        if (problem != null) {
            workbench
                    .dialogs()
                    .notify(
                            Severity.WARNING,
                            "Settings are not used or saved",
                            problem + ". Mend or delete that file.");
        }
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            if (problem == null) {
                save(workbench.preferences());
            }
            ended.complete(true);
        });
    }

    private void shoot(Workbench workbench, Path target) {
        EventHandler<WindowEvent> closed = event ->
                ended.completeExceptionally(new FileException("the window was closed before the screenshot was taken"));
        workbench.window().addEventHandler(WindowEvent.WINDOW_HIDING, closed);
        Screenshot.whenDrawn(workbench, picture -> {
            if (ended.isDone()) {
                return;
            }
            List<Reading.Failed> failures = workbench.files().failures();
            failures.forEach(failure -> problems.accept(failure.toString()));
            List<Path> inputs = workbench.workspace().documents().stream()
                    .flatMap(document -> DiskState.filesOf(document.asset()).stream())
                    .toList();
            boolean allRead = failures.isEmpty();
            workbench.window().removeEventHandler(WindowEvent.WINDOW_HIDING, closed);
            CompletableFuture<?> unused = CompletableFuture.runAsync(() -> {
                try {
                    Screenshot.save(picture, target, inputs);
                    ended.complete(allRead);
                } catch (IOException | RuntimeException | OutOfMemoryError e) {
                    ended.completeExceptionally(new FileException(target + ": " + FileException.explain(e), e));
                }
            });
            workbench.window().hide();
        });
    }

    /** The size that was asked for, or else the remembered one as far as the screen holds it. */
    private Preferences withFlags(Preferences preferences) {
        WindowSize size = flags.find(Launcher.WINDOW);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        WindowSize fitting = new WindowSize(
                Math.min(preferences.size().width(), (int) screen.getWidth()),
                Math.min(preferences.size().height(), (int) screen.getHeight() - TITLE_BAR_HEIGHT));
        return preferences.overridden(
                Objects.requireNonNullElse(flags.find(Launcher.THEME), preferences.theme()),
                Objects.requireNonNullElse(size, fitting.isAllowed() ? fitting : WindowSize.SMALLEST),
                size == null && preferences.maximised());
    }

    private Preferences readPreferences() {
        try {
            return preferencesFile.read();
        } catch (FileException e) {
            settingsProblem = e.getMessage();
            return Preferences.DEFAULTS;
        }
    }

    private void save(Preferences preferences) {
        try {
            preferencesFile.write(preferences);
        } catch (IOException e) {
            problems.accept("the settings were not saved: " + FileException.explain(e));
        }
    }
}
