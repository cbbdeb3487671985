package scenelens.ui.workbench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import javafx.application.Platform;

/** Keeps asking the UI thread for an answer, and remembers how long it took at worst. */
final class UiThreadWatch {
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);
    private static final long LONG_TASK = TimeUnit.MILLISECONDS.toNanos(70);
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Thread watched = WindowJourney.fromUi(Thread::currentThread);
    private Stall worst = new Stall(0, 0, "");

    /**
     * The longest delays, in nanoseconds.
     *
     * @param work the thread's own processor time
     * @param waited the time on the clock, which includes the graphics driver and the garbage collector
     */
    record Stall(long work, long waited, String place) {
        @Override
        public String toString() {
            return "UI thread: %d ms of work, %d ms of waiting %s"
                    .formatted(work / 1_000_000, waited / 1_000_000, place);
        }
    }

    UiThreadWatch() {
        Thread thread = new Thread(() -> {
            while (watched.isAlive()) {
                ask();
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** The worst since the last call. */
    synchronized Stall take() {
        Stall taken = worst;
        worst = new Stall(0, 0, "");
        return taken;
    }

    private void ask() {
        long start = System.nanoTime();
        long before = workSoFar();
        String place = "";
        CompletableFuture<Long> answer = CompletableFuture.supplyAsync(this::workSoFar, Platform::runLater);
        do {
            LockSupport.parkNanos(PAUSE);
            if (place.isEmpty() && workSoFar() - before > LONG_TASK) {
                place = place();
            }
        } while (!answer.isDone());
        note(answer.join() - before, System.nanoTime() - start, place);
    }

    private synchronized void note(long work, long waited, String place) {
        worst = new Stall(
                Math.max(work, worst.work), Math.max(waited, worst.waited), work > worst.work ? place : worst.place);
    }

    @SuppressWarnings("deprecation") // Java 17 has no threadId().
    private long workSoFar() {
        return threads.getThreadCpuTime(watched.getId());
    }

    private String place() {
        return Arrays.stream(watched.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("(java|jdk)\\..*"))
                .map(frame -> frame.getClassName().replaceAll(".*\\.", "") + "." + frame.getMethodName())
                .distinct()
                .limit(8)
                .collect(Collectors.joining(" < ", "in ", ""));
    }
}
