package scenelens.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import scenelens.work.Progress;

/** Shows long work as a bar on a terminal, and turns Ctrl+C into a cancel that lets the job clean up. */
final class TerminalProgress implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = 700_000_000;
    private static final int STEPS = 100;

    private final String task;
    private final long started = System.nanoTime();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread onExit = new Thread(this::cancelAndWait);
    private volatile boolean cancelled;
    private @Nullable ProgressBar bar;

    TerminalProgress(String task) {
        this.task = task;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    @Override
    public void report(double fraction) {
        // The launcher sets this property: Java cannot ask whether standard error alone is a terminal.
        if (System.nanoTime() - started > QUIET_NANOS && Boolean.getBoolean("scenelens.terminal")) {
            show(fraction);
        }
    }

    private synchronized void show(double fraction) {
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .clearDisplayOnFinish()
                    .build();
        }
        bar.stepTo((long) (fraction * STEPS));
    }

    @Override
    public boolean cancelled() {
        return cancelled;
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
        }
        closed.countDown();
        if (!cancelled) {
            Runtime.getRuntime().removeShutdownHook(onExit);
        }
    }

    private void cancelAndWait() {
        cancelled = true;
        try {
            var unused = closed.await(3, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
