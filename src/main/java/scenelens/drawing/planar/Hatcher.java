package scenelens.drawing.planar;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** Clips parallel lines to the inside of closed borders, by the even-odd rule, in one pass over the borders. */
public final class Hatcher {
    private Hatcher() {}

    /**
     * The stretches inside. Lines are placed from the origin, so neighbouring areas with one pattern line up.
     *
     * @param borders closed as a whole, in any order
     * @param radians the direction of the lines, from x towards y
     * @param phase where the lines lie, as a share of their spacing
     */
    public static Segments hatch(Segments borders, double radians, double spacing, double phase) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        Map<Long, DoubleStream.Builder> crossings = new TreeMap<>();
        double[] ends = borders.ends;
        for (int at = 0; at < 4 * borders.count(); at += 4) {
            double from = (cos * ends[at + 1] - sin * ends[at]) / spacing - phase;
            double to = (cos * ends[at + 3] - sin * ends[at + 2]) / spacing - phase;
            double start = cos * ends[at] + sin * ends[at + 1];
            double end = cos * ends[at + 2] + sin * ends[at + 3];
            for (long line = (long) Math.ceil(Math.min(from, to));
                    line < (long) Math.ceil(Math.max(from, to));
                    line++) {
                crossings
                        .computeIfAbsent(line, unused -> DoubleStream.builder())
                        .add(start + (end - start) * (line - from) / (to - from));
            }
        }
        Segments lines = new Segments();
        crossings.forEach((line, found) -> {
            double across = (line + phase) * spacing;
            double[] along = found.build().sorted().toArray();
            for (int i = 1; i < along.length; i += 2) {
                lines.add(
                        cos * along[i - 1] - sin * across,
                        sin * along[i - 1] + cos * across,
                        cos * along[i] - sin * across,
                        sin * along[i] + cos * across,
                        0);
            }
        });
        return lines;
    }
}
