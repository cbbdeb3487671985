package scenelens.cli;

/** Exit statuses. */
public final class Exit {
    public static final int DONE = 0;
    /** {@code check} found something, or {@code diff} a change. */
    public static final int FOUND = 1;

    public static final int USAGE = 2;
    public static final int FILE = 3;

    private Exit() {}
}
