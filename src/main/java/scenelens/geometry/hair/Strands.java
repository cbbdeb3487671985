package scenelens.geometry.hair;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.IntList;

/** Measures strands and picks among them. Each method takes time in proportion to the vertices. */
public final class Strands {
    private Strands() {}

    /** The length of the segment that starts at {@code row}. */
    public static double segmentLength(DataArray points, int row) {
        return Vector3d.distance(
                points.get(row, 0),
                points.get(row, 1),
                points.get(row, 2),
                points.get(row + 1, 0),
                points.get(row + 1, 1),
                points.get(row + 1, 2));
    }

    /** The sum of a strand's segments, without those that are not finite. */
    public static double length(Hair hair, int strand) {
        double sum = 0;
        for (int row = hair.starts()[strand] + 1; row < hair.starts()[strand + 1]; row++) {
            double length = segmentLength(hair.points(), row - 1);
            sum += Double.isFinite(length) ? length : 0;
        }
        return sum;
    }

    public static double[] lengths(Hair hair) {
        double[] lengths = new double[hair.strandCount()];
        Arrays.setAll(lengths, strand -> length(hair, strand));
        return lengths;
    }

    /** For each point, the share of its strand's length that lies between it and the root. */
    public static float[] along(Hair hair) {
        float[] shares = new float[hair.points().rows()];
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            double whole = length(hair, strand);
            double passed = 0;
            for (int row = hair.starts()[strand] + 1; whole > 0 && row < hair.starts()[strand + 1]; row++) {
                double length = segmentLength(hair.points(), row - 1);
                passed += Double.isFinite(length) ? length : 0;
                shares[row] = (float) (passed / whole);
            }
        }
        return shares;
    }

    /** The strands of those numbers, which must ascend. */
    public static Hair select(Hair hair, int[] strands) {
        return keepStrands(hair, strand -> Arrays.binarySearch(strands, strand) >= 0);
    }

    /** The strands that pass, in their order; the same hair if all do. */
    public static Hair keepStrands(Hair hair, IntPredicate keep) {
        BitSet dropped = new BitSet();
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            if (!keep.test(strand)) {
                dropped.set(hair.starts()[strand], hair.starts()[strand + 1]);
            }
        }
        return dropVertices(hair, dropped);
    }

    /** The hair without some rows, whose neighbours then join. A strand with no vertex left goes. */
    public static Hair dropVertices(Hair hair, BitSet dropped) {
        if (dropped.isEmpty()) {
            return hair;
        }
        IntList kept = new IntList(hair.points().rows() - dropped.cardinality());
        IntList starts = new IntList();
        IntList strands = new IntList();
        starts.add(0);
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            for (int row = hair.starts()[strand]; row < hair.starts()[strand + 1]; row++) {
                if (!dropped.get(row)) {
                    kept.add(row);
                }
            }
            if (kept.size() > starts.last()) {
                starts.add(kept.size());
                strands.add(strand);
            }
        }
        int[] rows = kept.toArray();
        return hair.mapArrays(starts.toArray(), array -> array.select(rows), array -> array.select(strands.toArray()));
    }

    /**
     * Picks {@code count} of {@code total} strands, in ascending order and the same ones on every run. Picking at
     * random (Knuth's algorithm S) avoids the stripes that every n-th strand gives on roots laid out in rows.
     */
    public static int[] sample(int total, int count) {
        SplittableRandom random = new SplittableRandom(total);
        int[] picked = new int[Math.min(total, count)];
        for (int strand = 0, found = 0; found < picked.length; strand++) {
            if (random.nextInt(total - strand) < picked.length - found) {
                picked[found++] = strand;
            }
        }
        return picked;
    }

    /** A {@code share}, from 0 to 1, of the strands, and at least one. */
    public static Hair thin(Hair hair, double share) {
        BitSet picked = new BitSet();
        int count = (int) Math.max(1, Math.round(hair.strandCount() * share));
        Arrays.stream(sample(hair.strandCount(), count)).forEach(picked::set);
        return keepStrands(hair, picked::get);
    }
}
