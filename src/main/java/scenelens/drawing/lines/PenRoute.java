package scenelens.drawing.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.locationtech.jts.shape.fractal.HilbertCode;
import scenelens.drawing.model.Spline;
import scenelens.util.LongIntMap;

/**
 * Orders and turns lines so that a pen travels little between them. It goes on to the nearest free end among those
 * that lie next to it on a Hilbert curve, which takes time in proportion to the lines, however they crowd.
 */
public final class PenRoute {
    private static final int NEIGHBOURS = 32;
    private static final int LEVEL = 15;

    private final List<Spline> lines;

    /** The free ends, {@code 2 * line} and {@code 2 * line + 1}, as a list linked both ways; -1 ends it. */
    private final int[] before;

    private final int[] after;

    private PenRoute(List<Spline> lines) {
        this.lines = lines;
        before = new int[2 * lines.size()];
        after = new int[before.length];
    }

    public static List<Spline> of(List<Spline> lines) {
        PenRoute route = new PenRoute(lines);
        List<Spline> ordered = new ArrayList<>();
        for (int start = route.link(); start >= 0; start = route.nearest(start ^ 1)) {
            route.unlink(start);
            route.unlink(start ^ 1);
            Spline line = lines.get(start / 2);
            ordered.add(start % 2 == 0 ? line : line.reversed());
        }
        return ordered;
    }

    private int coordinate(int end, int axis) {
        Spline line = lines.get(end / 2);
        return end % 2 == 0 ? (axis == 0 ? line.startX() : line.startY()) : (axis == 0 ? line.endX() : line.endY());
    }

    /** Links the ends along the curve, and returns the first. */
    private int link() {
        int largest = IntStream.range(0, 2 * before.length)
                .map(i -> coordinate(i / 2, i % 2))
                .max()
                .orElse(0);
        int shift = Math.max(0, 32 - Integer.numberOfLeadingZeros(Math.max(0, largest)) - LEVEL);
        long[] keys = new long[before.length];
        Arrays.setAll(
                keys,
                end -> LongIntMap.pair(
                        HilbertCode.encode(
                                LEVEL,
                                Math.max(0, coordinate(end, 0)) >> shift,
                                Math.max(0, coordinate(end, 1)) >> shift),
                        end));
        Arrays.sort(keys);
        for (int i = 0; i < keys.length; i++) {
            before[(int) keys[i]] = i == 0 ? -1 : (int) keys[i - 1];
            after[(int) keys[i]] = i + 1 == keys.length ? -1 : (int) keys[i + 1];
        }
        return keys.length == 0 ? -1 : (int) keys[0];
    }

    private void unlink(int end) {
        if (before[end] >= 0) {
            after[before[end]] = after[end];
        }
        if (after[end] >= 0) {
            before[after[end]] = before[end];
        }
    }

    /** The end that was unlinked last still points at free ones. */
    private int nearest(int pen) {
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        int x = coordinate(pen, 0);
        int y = coordinate(pen, 1);
        for (int[] links : List.of(before, after)) {
            for (int end = links[pen], seen = 0; end >= 0 && seen < NEIGHBOURS; end = links[end], seen++) {
                double distance = Vector2d.distanceSquared(x, y, coordinate(end, 0), coordinate(end, 1));
                if (distance < least) {
                    least = distance;
                    best = end;
                }
            }
        }
        return best;
    }
}
