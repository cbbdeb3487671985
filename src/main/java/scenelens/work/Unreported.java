package scenelens.work;

/** Passes on a cancel and nothing else, for steps that run side by side and whose reports would make a bar jump. */
public record Unreported(Progress whole) implements Progress {
    @Override
    public void report(double fraction) {}

    @Override
    public boolean cancelled() {
        return whole.cancelled();
    }
}
