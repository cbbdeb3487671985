package scenelens.ui.workbench;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import scenelens.ui.model.Job;
import scenelens.work.Progress;

/** Work that begins before there is a window to show its progress, and is taken over by a job later. */
final class HeadStart<T> implements Job.Work<T>, Progress {
    private volatile Progress watcher = Progress.NONE;
    private @Nullable CompletableFuture<T> result;

    private HeadStart() {}

    /** Starts the work now. The returned work waits for it, once, and then lets go of the result. */
    static <T> Job.Work<T> of(Job.Work<T> work) {
        HeadStart<T> start = new HeadStart<>();
        start.result = CompletableFuture.supplyAsync(() -> Uncheck.get(() -> work.run(start)));
        return start;
    }

    @Override
    public T run(Progress progress) {
        watcher = progress;
        CompletableFuture<T> awaited = Objects.requireNonNull(result);
        result = null;
        try {
            return awaited.join();
        } catch (CompletionException e) {
            progress.checkCancelled();
            throw e;
        }
    }

    @Override
    public void report(double fraction) {
        watcher.report(fraction);
    }

    @Override
    public boolean cancelled() {
        return watcher.cancelled();
    }

    @Override
    public void stage(String name) {
        watcher.stage(name);
    }
}
