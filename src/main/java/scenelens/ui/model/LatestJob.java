package scenelens.ui.model;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** Runs one job at a time. A new request cancels the running one and starts once that has stopped. */
public final class LatestJob {
    private final Jobs jobs;
    private final String title;
    private final boolean waitsForDrawing;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private @Nullable Job running;
    private @Nullable Supplier<Job> waiting;

    LatestJob(Jobs jobs, String title, boolean waitsForDrawing) {
        this.waitsForDrawing = waitsForDrawing;
        this.jobs = jobs;
        this.title = title;
    }

    public <T extends @Nullable Object> void submit(Job.Work<T> work, Consumer<T> done) {
        submit(work, done, failure -> jobs.report(title, failure));
    }

    public <T extends @Nullable Object> void submit(Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        cancel();
        waiting = () -> jobs.start(title, waitsForDrawing, work, done, failed);
        if (running == null) {
            startNext();
        }
    }

    /** Drops the running request and any that waits. */
    public void cancel() {
        waiting = null;
        if (running != null) {
            running.cancel();
        }
    }

    /** True from a request until the newest one has been answered or dropped. */
    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    private void startNext() {
        Supplier<Job> next = waiting;
        waiting = null;
        running = null;
        Job job = next == null ? null : next.get();
        if (job != null && job.runningProperty().get()) {
            running = job;
            job.runningProperty().addListener(ended -> startNext());
        }
        busy.set(running != null);
    }
}
