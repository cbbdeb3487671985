package scenelens.ui.model;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.scene.finding.Severity;
import scenelens.work.Progress;

/** Runs work off the UI thread and hands the result back on it. Call it on the UI thread. */
public final class Jobs {
    private static final Executor POOL = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "scenelens-job");
        thread.setDaemon(true);
        return thread;
    });

    private final Executor background;
    private final Executor uiThread;
    private final Executor afterDrawing;
    private final Dialogs dialogs;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> readOnlyRunning = FXCollections.unmodifiableObservableList(running);

    /** {@code afterDrawing} runs an action once the panels show what is open. */
    public Jobs(Executor afterDrawing, Dialogs dialogs) {
        this(POOL, Platform::runLater, afterDrawing, dialogs);
    }

    /** With {@code Runnable::run} for both executors, a job has ended when {@code run} returns. */
    public Jobs(Executor background, Executor uiThread, Dialogs dialogs) {
        this(background, uiThread, Runnable::run, dialogs);
    }

    private Jobs(Executor background, Executor uiThread, Executor afterDrawing, Dialogs dialogs) {
        this.afterDrawing = afterDrawing;
        this.background = background;
        this.uiThread = uiThread;
        this.dialogs = dialogs;
    }

    /** Oldest first. The status bar shows those that last, with a Cancel button. */
    public ObservableList<Job> running() {
        return readOnlyRunning;
    }

    /** Runs work whose failure the user is told of. The title is such as "Checking lamp.obj". */
    public <T extends @Nullable Object> Job run(String title, Job.Work<T> work, Consumer<T> done) {
        return run(title, work, done, failure -> report(title, failure));
    }

    /** Runs work whose failure, running out of memory included, goes to {@code failed}. */
    public <T extends @Nullable Object> Job run(
            String title, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return start(title, false, work, done, failed);
    }

    <T extends @Nullable Object> Job start(
            String title, boolean waitsForDrawing, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Job job = new Job(title, uiThread);
        running.add(job);
        Runnable begin = () -> background.execute(() -> {
            Runnable outcome = attempt(job, work, done, failed);
            uiThread.execute(() -> end(job, outcome));
        });
        if (waitsForDrawing) {
            // It begins after the drawing, or else when it is cancelled, so that it can end without that wait.
            AtomicBoolean begun = new AtomicBoolean();
            Runnable once = () -> {
                if (!begun.getAndSet(true)) {
                    begin.run();
                }
            };
            job.onCancel(once);
            afterDrawing.execute(once);
        } else {
            begin.run();
        }
        return job;
    }

    /** A runner for previews and the like, in which the newest request wins. */
    public LatestJob latest(String title) {
        return new LatestJob(this, title, false);
    }

    /** The same for heavy work that nobody waits for, which leaves the cores to the first picture until that shows. */
    public LatestJob latestAfterDrawing(String title) {
        return new LatestJob(this, title, true);
    }

    /** Tells the user why a job failed. */
    public void report(String title, Throwable failure) {
        dialogs.notify(Severity.ERROR, title + " failed", FileException.explain(failure));
    }

    private static <T extends @Nullable Object> Runnable attempt(
            Job job, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        try {
            Progress progress = job.progress();
            progress.checkCancelled();
            T result = work.run(progress);
            return () -> done.accept(result);
        } catch (CancellationException e) {
            return job::cancel;
        } catch (IOException | RuntimeException | Error e) {
            return () -> failed.accept(e);
        }
    }

    private void end(Job job, Runnable outcome) {
        running.remove(job);
        try {
            if (!job.isCancelled()) {
                outcome.run();
            }
        } finally {
            job.finish();
        }
    }
}
