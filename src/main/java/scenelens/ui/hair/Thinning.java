package scenelens.ui.hair;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.geometry.hair.Strands;
import scenelens.scene.Hair;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;
import scenelens.util.Words;

/** Which strands are drawn: a few at all times, and as many more as a graphics card bears while the camera rests. */
record Thinning(List<Placed> grooms, double movingShare, double restingShare) {
    private static final double MOVING_SEGMENTS = 60_000;
    private static final double RESTING_SEGMENTS = 500_000;

    static Thinning of(ShownScene scene) {
        List<Placed> grooms = scene.all().stream()
                .filter(placed -> placed.instance().shape() instanceof Hair)
                .toList();
        double segments = Math.max(
                1,
                grooms.stream()
                        .map(Thinning::hair)
                        .mapToLong(hair -> hair.points().rows() - hair.strandCount())
                        .sum());
        return new Thinning(grooms, Math.min(1, MOVING_SEGMENTS / segments), Math.min(1, RESTING_SEGMENTS / segments));
    }

    static Hair hair(Placed groom) {
        return (Hair) groom.instance().shape();
    }

    /** The strands that are always drawn, or else those that join them at rest. */
    IntStream strands(Hair hair, boolean always) {
        int[] resting = Strands.sample(hair.strandCount(), count(hair, restingShare));
        BitSet moving = new BitSet();
        Arrays.stream(Strands.sample(resting.length, count(hair, movingShare))).forEach(moving::set);
        return IntStream.range(0, resting.length)
                .filter(i -> moving.get(i) == always)
                .map(i -> resting[i]);
    }

    /** Empty while every strand is drawn. */
    String note(boolean resting) {
        long shown = strandCount(resting ? restingShare : movingShare);
        long all = strandCount(1);
        return shown == all ? "" : "Showing " + Words.grouped(shown) + " of " + Words.count(all, "strand");
    }

    private long strandCount(double share) {
        return grooms.stream().mapToLong(groom -> count(hair(groom), share)).sum();
    }

    private static int count(Hair hair, double share) {
        return (int) Math.ceil(hair.strandCount() * share);
    }
}
