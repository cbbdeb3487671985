package scenelens.geometry.hair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.scene.Rgb;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;

/**
 * Splits hair into a few parts of one colour each, for a renderer that has one material for a shape. Colours are grouped by
 * cutting the widest group in the middle, as in Heckbert's "Color image quantization" (1982), so rare ones survive.
 */
public final class ColorGroups {
    /** In levels of 255. A strand whose colour changes less than this stays whole. */
    private static final int SLIGHT_ALONG = 24;

    /** A group this narrow is not cut. */
    private static final int SLIGHT_BETWEEN = 3;

    private final Hair hair;
    private final DataArray colors;
    /** The points of one span of the curve. */
    private final int spanPoints;

    /** Strands and pieces of strands. */
    public record Group(Hair hair, Rgb color) {}

    /** {@code exact} tells that no colour changed visibly. */
    public record Result(List<Group> groups, boolean exact, boolean cutsStrands) {}

    /** Distinct colours, and the channel in which they differ most. */
    private record Box(int[] colors, int shift, int low, int high) {
        static Box of(int[] colors) {
            return IntStream.of(0, 8, 16)
                    .mapToObj(shift -> {
                        IntSummaryStatistics levels = Arrays.stream(colors)
                                .map(color -> color >> shift & 255)
                                .summaryStatistics();
                        return new Box(colors, shift, levels.getMin(), levels.getMax());
                    })
                    .max(Comparator.comparingInt(Box::width))
                    .orElseThrow();
        }

        int width() {
            return high - low;
        }

        Box half(boolean upper) {
            return of(Arrays.stream(colors)
                    .filter(color -> (2 * (color >> shift & 255) > low + high) == upper)
                    .toArray());
        }
    }

    private ColorGroups(Hair hair, DataArray colors) {
        this.hair = hair;
        this.colors = colors;
        spanPoints = hair.basis() == Hair.Basis.LINEAR ? 2 : 4;
    }

    /** The hair must be coloured polylines or B-splines, with a span in each strand. The pieces together are the same curves. */
    public static Result of(Hair hair, int most) {
        return new ColorGroups(hair, Objects.requireNonNull(hair.colors())).split(most);
    }

    private Result split(int most) {
        int[] spanColors = spanColors();
        BitSet present = new BitSet();
        Arrays.stream(spanColors).filter(color -> color >= 0).forEach(present::set);
        List<Box> boxes = new ArrayList<>(List.of(Box.of(present.stream().toArray())));
        Box widest = boxes.get(0);
        while (boxes.size() < most && widest.width() > SLIGHT_BETWEEN) {
            boxes.add(widest.half(true));
            boxes.set(boxes.indexOf(widest), widest.half(false));
            widest = Collections.max(boxes, Comparator.comparingInt(Box::width));
        }
        LongIntMap groupOf = new LongIntMap();
        List<Pieces> groups = new ArrayList<>();
        for (Box box : boxes) {
            Arrays.stream(box.colors).forEach(color -> groupOf.putIfAbsent(color, groups.size()));
            groups.add(new Pieces());
        }
        Pieces before = null;
        for (int row = 0; row < spanColors.length; row++) {
            Pieces own = spanColors[row] < 0 ? null : groups.get(groupOf.get(spanColors[row]));
            if (own != null) {
                own.add(row, spanColors[row], own == before);
            }
            before = own;
        }
        List<Group> made = groups.stream().map(Pieces::toGroup).toList();
        return new Result(
                made,
                widest.width() <= SLIGHT_BETWEEN,
                made.stream().mapToLong(group -> group.hair.strandCount()).sum() > hair.strandCount());
    }

    /** By the row at which a span starts, its {@code 0xRRGGBB}; -1 for other rows. */
    private int[] spanColors() {
        int[] spans = new int[hair.points().rows()];
        Arrays.fill(spans, -1);
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            int root = hair.starts()[strand];
            int end = hair.starts()[strand + 1] - spanPoints + 1;
            for (int row = root; row < end; row++) {
                spans[row] = mean(row + spanPoints / 2 - 1, row + spanPoints / 2 + 1);
            }
            if (Box.of(Arrays.copyOfRange(spans, root, end)).width() < SLIGHT_ALONG) {
                Arrays.fill(spans, root, end, mean(root, hair.starts()[strand + 1]));
            }
        }
        return spans;
    }

    private int mean(int from, int to) {
        Vector3d sum = new Vector3d();
        Vector3d color = new Vector3d();
        for (int row = from; row < to; row++) {
            sum.add(colors.get(row, color));
        }
        sum.div(to - from);
        return new Rgb(sum.x, sum.y, sum.z).argb() & 0xFFFFFF;
    }

    private final class Pieces {
        private final IntList rows = new IntList();
        private final IntList starts = new IntList();
        private final IntList strands = new IntList();
        private final Vector3d sum = new Vector3d();
        private int spans;

        void add(int row, int color, boolean continues) {
            if (!continues) {
                starts.add(rows.size());
                strands.add(hair.strandAt(row));
                IntStream.range(row, row + spanPoints - 1).forEach(rows::add);
            }
            rows.add(row + spanPoints - 1);
            sum.add(color >> 16, color >> 8 & 255, color & 255);
            spans++;
        }

        Group toGroup() {
            starts.add(rows.size());
            sum.div(255.0 * spans);
            return new Group(
                    hair.mapArrays(
                            starts.toArray(),
                            array -> array.select(rows.toArray()),
                            array -> array.select(strands.toArray())),
                    new Rgb(sum.x, sum.y, sum.z));
        }
    }
}
