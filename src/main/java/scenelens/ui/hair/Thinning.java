package scenelens.ui.hair;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.hair.Strands;
import scenelens.scene.shape.Hair;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.util.Words;

/** Which strands are drawn: a few at all times, and as many more as a graphics card bears while the camera rests. Smooth curves get fewer {@code steps} before any is left out. */
record Thinning(List<Placed> grooms, int steps, double segments, double restingSegments) {
    private static final double MOVING_SEGMENTS = 60_000;
    private static final double RESTING_SEGMENTS = 500_000;
    /** The UI thread waits for each frame, so a driver that draws in software gets less. */
    private static final double RESTING_IN_SOFTWARE = 150_000;

    static Thinning of(ShownScene scene) {
        List<Placed> grooms = scene.all().stream()
                .filter(placed -> placed.instance().shape() instanceof Hair)
                .toList();
        int steps = Splines.steps(
                grooms.stream().mapToLong(groom -> hair(groom).points().rows()).sum(), (long) RESTING_IN_SOFTWARE);
        double segments = Math.max(
                1,
                grooms.stream()
                        .map(Thinning::hair)
                        .mapToLong(hair -> Splines.flatSegments(hair, steps))
                        .sum());
        return new Thinning(grooms, steps, segments, RESTING_SEGMENTS);
    }

    boolean dependsOnDriver() {
        return segments > RESTING_IN_SOFTWARE;
    }

    Thinning inSoftware() {
        return new Thinning(grooms, steps, segments, RESTING_IN_SOFTWARE);
    }

    static Hair hair(Placed groom) {
        return (Hair) groom.instance().shape();
    }

    /** The strands that are always drawn, or else those that join them at rest. */
    IntStream strands(Hair hair, boolean always) {
        int[] moving = Strands.sample(hair.strandCount(), count(hair, MOVING_SEGMENTS));
        if (always) {
            return Arrays.stream(moving);
        }
        int[] others = IntStream.range(0, hair.strandCount())
                .filter(strand -> Arrays.binarySearch(moving, strand) < 0)
                .toArray();
        return Arrays.stream(Strands.sample(others.length, count(hair, restingSegments) - moving.length))
                .map(i -> others[i]);
    }

    /** Empty while every strand is drawn. */
    String note(boolean resting) {
        long shown = strandCount(resting ? restingSegments : MOVING_SEGMENTS);
        long all = strandCount(segments);
        return shown == all ? "" : "Showing " + Words.grouped(shown) + " of " + Words.count(all, "strand");
    }

    private long strandCount(double budget) {
        return grooms.stream().mapToLong(groom -> count(hair(groom), budget)).sum();
    }

    private int count(Hair hair, double budget) {
        return (int) Math.ceil(hair.strandCount() * Math.min(1, budget / segments));
    }
}
