package scenelens.drawing.model;

import java.util.List;
import java.util.Map;

/**
 * A finished drawing. A ring or line is x, y, x, y and so on, in units of the last of {@code decimals} digits of a pixel.
 *
 * @param regions they cover no part of the page twice, and neighbours share their borders point for point
 * @param covers by alpha, the rings around all regions of that alpha together, where any two of them touch
 * @param layers the names that regions and inks refer to by index
 * @param losses sentences on what the drawing does not show
 */
public record Drawing(
        double width,
        double height,
        int decimals,
        List<Region> regions,
        Map<Integer, List<int[]>> covers,
        List<Strokes> strokes,
        List<String> layers,
        List<String> losses) {
    /** Touching pieces of one colour. Holes run the other way round than the outline. */
    public record Region(int argb, int layer, List<int[]> rings) {}

    /** What a line is drawn with. */
    public record Ink(LineKind kind, int argb, double width, int layer) {}

    /** The lines of one ink, in an order that keeps a pen's travel short. A dot is a line of one point. */
    public record Strokes(Ink ink, List<int[]> lines) {}
}
