package scenelens.ui.workbench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Extents;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.ui.control.Views;
import scenelens.ui.model.Document;
import scenelens.ui.model.Job;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Visibility;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The status bar: what the scene adds up to, the last message, and any job that lasts. */
final class StatusLine {
    /** A job that ends sooner never appears, so that the bar does not flicker. */
    private static final Duration JOB_DELAY = Duration.millis(250);

    private static final Duration MESSAGE_TIME = Duration.seconds(8);

    private final Workspace workspace;
    private final LatestJob counting;
    private final List<Job> lasting = new ArrayList<>();
    private final ObjectProperty<@Nullable Job> shownJob = new SimpleObjectProperty<>();
    private final Label totals = Views.label("", "totals");
    private final Label upAxis = Views.label("", "totals");

    @FXML
    private Label title;

    @FXML
    private ProgressBar progress;

    StatusLine(StatusBar bar, Workspace workspace, Jobs jobs) {
        this.workspace = workspace;
        counting = jobs.latest("Counting");
        totals.setId("totals");
        upAxis.textProperty().bind(workspace.upAxisProperty().asString().concat(" up"));
        upAxis.visibleProperty().bind(workspace.emptyProperty().not());
        bar.getLeftItems().addAll(totals, upAxis);
        workspace.onSceneChanged(this::count);
        showMessages(bar);
        jobs.running().addListener((ListChangeListener<Job>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(job -> showIfLasting(job, jobs));
                change.getRemoved().forEach(this::hide);
            }
        });
        shownJob.addListener(
                (property, before, job) -> bar.getRightItems().setAll(job == null ? List.of() : List.of(viewOf(job))));
    }

    boolean isCurrent() {
        return !counting.busyProperty().get();
    }

    private void showMessages(StatusBar bar) {
        PauseTransition fade = new PauseTransition(MESSAGE_TIME);
        fade.setOnFinished(event -> workspace.statusProperty().set(""));
        bar.textProperty().bind(workspace.statusProperty());
        workspace.statusProperty().addListener((property, before, message) -> {
            if (!message.isEmpty()) {
                fade.playFromStart();
            }
        });
    }

    private void showIfLasting(Job job, Jobs jobs) {
        PauseTransition delay = new PauseTransition(JOB_DELAY);
        delay.setOnFinished(event -> {
            if (jobs.running().contains(job) && !job.isCancelled()) {
                lasting.add(job);
                shownJob.set(lasting.get(0));
            }
        });
        job.runningProperty().addListener(ended -> delay.stop());
        delay.play();
    }

    private void hide(Job job) {
        lasting.remove(job);
        shownJob.set(lasting.isEmpty() ? null : lasting.get(0));
    }

    private Node viewOf(Job job) {
        Node view = Views.load("job", this);
        title.textProperty()
                .bind(job.stageProperty().map(stage -> stage.isEmpty() ? job.title() : job.title() + ": " + stage));
        // An indeterminate bar animates, and so would redraw the window on every frame.
        progress.progressProperty().bind(Bindings.max(0, job.fractionProperty()));
        return view;
    }

    @FXML
    void cancel() {
        Job job = shownJob.get();
        if (job != null) {
            job.cancel();
            hide(job);
            workspace.statusProperty().set("Cancelled: " + job.title());
        }
    }

    private void count() {
        List<Asset> assets = workspace.documents().stream().map(Document::asset).toList();
        List<Visibility> shown =
                workspace.documents().stream().map(Document::visibility).toList();
        counting.submit(progress -> describe(assets, shown, progress), totals::setText);
    }

    static String describe(List<Asset> assets, List<Visibility> shown, Progress progress) {
        long triangles = 0;
        long segments = 0;
        long points = 0;
        long shapes = 0;
        long hidden = 0;
        for (int i = 0; i < assets.size(); i++) {
            Map<Shape, Totals> measured = new HashMap<>();
            for (Instance instance : assets.get(i).instances()) {
                progress.checkCancelled();
                // A mesh keeps its own totals.
                Totals own = instance.shape() instanceof Mesh
                        ? Extents.own(instance)
                        : measured.computeIfAbsent(instance.shape(), shape -> Extents.own(instance));
                triangles += own.triangles();
                segments += own.segments();
                points += own.points();
                shapes++;
                hidden += shown.get(i).shows(instance) ? 0 : 1;
            }
        }
        return assets.isEmpty()
                ? ""
                : Stream.of(
                                counted(triangles, "triangle"),
                                counted(segments, "segment"),
                                counted(points, "point"),
                                Words.count(shapes, "shape")
                                        + (hidden == 0 ? "" : " (" + Words.grouped(hidden) + " hidden)"))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("     "));
    }

    private static String counted(long count, String noun) {
        return count == 0 ? "" : Words.count(count, noun);
    }
}
