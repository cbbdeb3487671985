package scenelens.ui.model;

import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import scenelens.work.Progress;

/** Work that runs off the UI thread. Its properties change on the UI thread. */
public final class Job {
    private final String title;
    private final Executor uiThread;
    private final ReadOnlyDoubleWrapper fraction = new ReadOnlyDoubleWrapper(-1);
    private final ReadOnlyStringWrapper stage = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
    private volatile boolean cancelled;
    private Runnable onCancel = () -> {};

    /** What a job does. */
    @FunctionalInterface
    public interface Work<T extends @Nullable Object> {
        T run(Progress progress) throws IOException;
    }

    Job(String title, Executor uiThread) {
        this.title = title;
        this.uiThread = uiThread;
    }

    public String title() {
        return title;
    }

    /** From 0 to 1; negative until the work reports. */
    public ReadOnlyDoubleProperty fractionProperty() {
        return fraction.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty stageProperty() {
        return stage.getReadOnlyProperty();
    }

    /** Turns false when the work has ended in any way, after its result was handed over. */
    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    /** Asks the work to stop. Neither its result nor its failure is handed over after this. */
    public void cancel() {
        cancelled = true;
        onCancel.run();
    }

    public boolean isCancelled() {
        return cancelled;
    }

    void onCancel(Runnable action) {
        onCancel = action;
    }

    void finish() {
        onCancel = () -> {};
        running.set(false);
    }

    Progress progress() {
        return new Progress() {
            private final AtomicBoolean queued = new AtomicBoolean();
            private volatile double latest = -1;

            /** Work on thousands of shapes reports as often, so only one report at a time waits for the UI thread. */
            @Override
            public void report(double done) {
                boolean moved = (int) (done * 100) != (int) (latest * 100);
                latest = done;
                if (moved && !queued.getAndSet(true)) {
                    uiThread.execute(() -> {
                        queued.set(false);
                        fraction.set(latest);
                    });
                }
            }

            @Override
            public boolean cancelled() {
                return cancelled;
            }

            @Override
            public void stage(String name) {
                uiThread.execute(() -> stage.set(name));
            }
        };
    }
}
