package scenelens.check.hair;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.hair.Strands;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** What is wrong with one groom, each as ascending rows of its points or as ascending strands. Takes linear time. */
final class StrandFaults {
    /** Mitsuba 0.6's default {@code angleThreshold}. */
    private static final double MERGE_COSINE = Math.cos(Math.toRadians(1));

    private static final int FEWEST_FOR_OUTLIERS = 8;

    private final Hair hair;
    private final DataArray points;
    private final Progress progress;

    StrandFaults(Hair hair, Progress progress) {
        this.hair = hair;
        this.points = hair.points();
        this.progress = progress;
    }

    int[] nonFinite() {
        BitSet rows = new BitSet();
        rows.or(points.nonFiniteRows());
        DataArray radii = hair.radii();
        if (radii != null) {
            rows.or(radii.nonFiniteRows());
        }
        return rows.stream().toArray();
    }

    /** The vertices that repeat the one before. */
    int[] repeats() {
        return inEachStrand((from, to, found) -> {
            for (int row = from + 1; row < to; row++) {
                if (Strands.segmentLength(points, row - 1) == 0) {
                    found.add(row);
                }
            }
        });
    }

    int[] oneVertexStrands() {
        return IntStream.range(0, hair.strandCount())
                .filter(strand -> hair.size(strand) == 1)
                .toArray();
    }

    /** The vertices at which a strand turns by more than a right angle. Repeated vertices do not hide a turn. */
    int[] kinks() {
        Vector3d before = new Vector3d();
        Vector3d after = new Vector3d();
        Vector3d point = new Vector3d();
        return inEachStrand((from, to, found) -> {
            before.zero();
            for (int row = from; row + 1 < to; row++) {
                points.get(row + 1, after).sub(points.get(row, point));
                if (after.lengthSquared() != 0) {
                    // The margin keeps a right angle with rounded coordinates from counting.
                    if (before.dot(after) < -1e-4 * before.length() * after.length()) {
                        found.add(row);
                    }
                    before.set(after);
                }
            }
        });
    }

    /** The vertices that Mitsuba 0.6's loader skips, or overwrites with the next one. */
    int[] mergedByMitsuba() {
        Vector3d anchor = new Vector3d();
        Vector3d last = new Vector3d();
        Vector3d point = new Vector3d();
        Vector3d tangent = new Vector3d();
        Vector3d step = new Vector3d();
        int[] rows = inEachStrand((from, to, found) -> {
            int lastRow = from;
            points.get(from, last);
            tangent.zero();
            for (int row = from + 1; row < to; row++) {
                if (points.get(row, point).distanceSquared(last) == 0) {
                    found.add(row);
                    continue;
                }
                if (point.sub(last, step).normalize().dot(tangent) > MERGE_COSINE) {
                    found.add(lastRow);
                    point.sub(anchor, tangent).normalize();
                } else {
                    anchor.set(last);
                    tangent.set(step);
                }
                last.set(point);
                lastRow = row;
            }
        });
        Arrays.sort(rows);
        return rows;
    }

    /**
     * The strands beyond Tukey's far fences, three interquartile ranges outside the quartiles. In an even groom that
     * range is nearly 0, so an outlier must also be over twice or under half the median.
     */
    int[] lengthOutliers() {
        double[] lengths = Strands.lengths(hair);
        double[] sorted =
                Arrays.stream(lengths).filter(length -> length > 0).sorted().toArray();
        if (sorted.length < FEWEST_FOR_OUTLIERS) {
            return new int[0];
        }
        double lower = sorted[sorted.length / 4];
        double median = sorted[sorted.length / 2];
        double upper = sorted[sorted.length - 1 - sorted.length / 4];
        double shortest = Math.min(lower - 3 * (upper - lower), median / 2);
        double longest = Math.max(upper + 3 * (upper - lower), median * 2);
        return IntStream.range(0, lengths.length)
                .filter(strand -> lengths[strand] > 0 && (lengths[strand] < shortest || lengths[strand] > longest))
                .toArray();
    }

    /** Searches straight strands only: a spline's control points may well repeat or double back. */
    private int[] inEachStrand(Search search) {
        IntList found = new IntList();
        for (int strand = 0; hair.basis() == Hair.Basis.LINEAR && strand < hair.strandCount(); strand++) {
            progress.checkCancelled();
            search.run(hair.starts()[strand], hair.starts()[strand + 1], found);
        }
        return found.toArray();
    }

    private interface Search {
        void run(int from, int to, IntList found);
    }
}
