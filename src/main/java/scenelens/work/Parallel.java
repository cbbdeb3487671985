package scenelens.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loops over all cores. Work is cut by count, never by the number of threads, so results do not depend on it. */
public final class Parallel {
    /** Beyond this many tasks, a thread takes several at a time, since threads that take turns slow each other. */
    private static final int MOST_BATCHES = 2048;

    private Parallel() {}

    /** The work on items {@code from} (inclusive) to {@code to} (exclusive). */
    @FunctionalInterface
    public interface Range {
        void run(int from, int to);
    }

    /**
     * Runs {@code task} for 0 to {@code count - 1}, handing the numbers out in order. The first failure stops the rest
     * and is rethrown on the calling thread, once no task runs any more.
     */
    public static void each(int count, Progress progress, IntConsumer task) {
        if (count == 1) {
            progress.checkCancelled();
            task.accept(0);
            progress.report(1);
            return;
        }
        int batch = 1 + count / MOST_BATCHES;
        AtomicLong next = new AtomicLong();
        AtomicInteger done = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable worker = () -> {
            try {
                for (long from; (from = next.getAndAdd(batch)) < count; ) {
                    int to = (int) Math.min(count, from + batch);
                    for (int i = (int) from; i < to; i++) {
                        if (failure.get() != null) {
                            return;
                        }
                        progress.checkCancelled();
                        task.accept(i);
                    }
                    progress.report((double) done.addAndGet(to - (int) from) / count);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<Helper> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(count, Runtime.getRuntime().availableProcessors()); i++) {
            helpers.add(new Helper(worker));
        }
        worker.run();
        helpers.forEach(Helper::finish);
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw (RuntimeException) thrown;
        }
    }

    /** Runs {@code task} on consecutive ranges of at most {@code grain} items that cover {@code count}. */
    public static void ranges(int count, int grain, Progress progress, Range task) {
        int parts = (int) ((count + (long) grain - 1) / grain);
        each(parts, progress, part -> task.run(part * grain, (int) Math.min(count, (part + 1L) * grain)));
    }

    /** The results of {@code task} for 0 to {@code count - 1}, in that order. */
    public static <T> List<T> map(int count, Progress progress, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        each(count, progress, i -> results.set(i, task.apply(i)));
        return results;
    }

    /** The results of two jobs. */
    public record Both<A, B>(A first, B second) {}

    /** Runs two jobs side by side. */
    public static <A, B> Both<A, B> both(Supplier<A> first, Supplier<B> second) {
        Lazy<A> one = new Lazy<>();
        Lazy<B> other = new Lazy<>();
        List<Runnable> jobs = List.of(() -> one.get(first), () -> other.get(second));
        each(jobs.size(), Progress.NONE, i -> jobs.get(i).run());
        return new Both<>(one.get(first), other.get(second));
    }

    /** A worker on a pool thread. Where no core is free it does nothing, so nested loops never wait for a thread. */
    private static final class Helper {
        private static final Executor POOL = Executors.newCachedThreadPool(job -> {
            Thread thread = new Thread(job, "scenelens-worker");
            thread.setDaemon(true);
            return thread;
        });
        private static final Semaphore FREE_CORES =
                new Semaphore(Runtime.getRuntime().availableProcessors());

        private final Semaphore finished = new Semaphore(0);

        Helper(Runnable worker) {
            if (!FREE_CORES.tryAcquire()) {
                finished.release();
                return;
            }
            POOL.execute(() -> {
                try {
                    worker.run();
                } finally {
                    FREE_CORES.release();
                    finished.release();
                }
            });
        }

        void finish() {
            finished.acquireUninterruptibly();
        }
    }
}
