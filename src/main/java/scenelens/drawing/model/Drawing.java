package scenelens.drawing.model;

import java.util.List;
import java.util.Map;

/**
 * A finished drawing. Coordinates count in the last of {@code decimals} digits of a pixel.
 *
 * @param regions they cover no part of the page twice, and neighbours share their borders point for point
 * @param covers by alpha, the rings around all regions of that alpha together, where any two of them touch
 * @param shades black veils over the regions, each within the one before
 * @param strokes within a layer, later ones lie over earlier ones
 * @param layers the names that parts and inks refer to by index
 * @param losses sentences on what the drawing does not show
 */
public record Drawing(
        int decimals,
        List<Region> regions,
        Map<Integer, List<Spline>> covers,
        List<Shade> shades,
        List<Strokes> strokes,
        List<String> layers,
        List<String> losses) {
    /** The faces of one shape that have one material. */
    public record Part(String shape, String material, int layer) {}

    /** Touching pieces of one part and colour. Holes run the other way round than the outline. */
    public record Region(int argb, Part part, List<Spline> rings) {}

    /** Black with an alpha from 0 to 255. */
    public record Shade(int alpha, List<Spline> rings) {}

    /** What a line is drawn with. */
    public record Ink(LineKind kind, int argb, double width, int layer) {}

    /** Lines of one ink, in an order that keeps a pen's travel short. */
    public record Strokes(Ink ink, List<Spline> lines) {}

    public boolean isEmpty() {
        return regions.isEmpty() && strokes.isEmpty();
    }
}
