package scenelens.work;

import java.util.concurrent.CancellationException;

/** Carries a job's progress to whoever watches it, and a cancel request back. Safe on any thread. */
public interface Progress {
    /** For work that nobody watches. */
    Progress NONE = new Progress() {
        @Override
        public void report(double fraction) {}

        @Override
        public boolean cancelled() {
            return false;
        }
    };

    /** Tells that {@code fraction}, from 0 to 1, of the work is done. */
    void report(double fraction);

    boolean cancelled();

    /** Names the step that starts now, such as "Writing textures". */
    default void stage(String name) {}

    /** Throws {@link CancellationException} once the job is cancelled. Call it at least ten times a second. */
    default void checkCancelled() {
        if (cancelled()) {
            throw new CancellationException();
        }
    }

    /** The same, but only now and then, for a loop whose turns take nanoseconds. */
    static void checkAt(int turn, Progress progress) {
        if ((turn & 0xFF) == 0) {
            progress.checkCancelled();
        }
    }

    /** Reports {@code done} of {@code total} and checks for cancellation. */
    default void step(long done, long total) {
        checkCancelled();
        report(total == 0 ? 1 : (double) done / total);
    }

    /** A progress whose 0 to 1 fills the stretch {@code from} to {@code to} of this one. */
    default Progress part(double from, double to) {
        Progress whole = this;
        return new Progress() {
            @Override
            public void report(double fraction) {
                whole.report(from + fraction * (to - from));
            }

            @Override
            public boolean cancelled() {
                return whole.cancelled();
            }

            @Override
            public void stage(String name) {
                whole.stage(name);
            }
        };
    }
}
