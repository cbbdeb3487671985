package scenelens.drawing.sheet;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The labels and thin lines that a sheet adds to its views, in pixels of the page. */
public final class Annotations {
    /** The height of the lettering: 3.2 mm on paper. */
    public static final double TEXT = 12;

    private static final double ARROW = 8;

    /** Text centred on a point of its baseline; {@code upright} text reads from the bottom up. */
    public record Label(String text, double x, double y, boolean upright) {}

    /** A line through some points; a {@code chain} line marks where a section cuts. */
    public record Rule(List<Vector2dc> points, boolean chain) {}

    private final List<Label> labels = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();

    public List<Label> labels() {
        return labels;
    }

    public List<Rule> rules() {
        return rules;
    }

    void label(String text, double x, double y) {
        labels.add(new Label(text, x, y, false));
    }

    void line(Vector2dc... points) {
        rules.add(new Rule(List.of(points), false));
    }

    /** An overall dimension between two points, drawn {@code out} from them, which is up or to the left. */
    void dimension(Vector2dc from, Vector2dc to, Vector2dc out, String text) {
        Vector2d along = to.sub(from, new Vector2d());
        if (along.length() < 1) {
            return;
        }
        // Arrows that do not fit between the extension lines stand outside of them.
        along.normalize(along.length() < 3 * ARROW ? -1 : 1);
        Vector2d start = from.add(out, new Vector2d());
        Vector2d end = to.add(out, new Vector2d());
        for (Vector2dc foot : List.of(from, to)) {
            line(foot.fma(0.2, out, new Vector2d()), foot.fma(1.25, out, new Vector2d()));
        }
        line(start, end);
        arrow(start, along);
        arrow(end, along.negate(new Vector2d()));
        Vector2d middle = start.lerp(end, 0.5, new Vector2d()).fma(4 / out.length(), out);
        labels.add(new Label(text, middle.x, middle.y, out.x() != 0));
    }

    /** The trace of a cutting plane, with arrows at its ends that point the way of {@code sight}. */
    void cuttingPlane(Vector2dc from, Vector2dc to, Vector2dc sight, String letter) {
        rules.add(new Rule(List.of(from, to), true));
        for (Vector2dc end : List.of(from, to)) {
            line(end.fma(-1.6 * ARROW, sight, new Vector2d()), end);
            arrow(end, sight.negate(new Vector2d()));
            Vector2d place = end.fma(-1.6 * ARROW - 0.7 * TEXT, sight, new Vector2d());
            label(letter, place.x, place.y + 0.35 * TEXT);
        }
    }

    /** A ruler of five parts that starts at a point. */
    void scaleBar(double x, double y, double length, String text) {
        line(new Vector2d(x, y), new Vector2d(x + length, y));
        for (int tick = 0; tick <= 5; tick++) {
            line(
                    new Vector2d(x + tick * length / 5, y),
                    new Vector2d(x + tick * length / 5, y - (tick % 5 == 0 ? 7 : 4)));
        }
        label("0", x, y - 10);
        label(text, x + length, y - 10);
    }

    private void arrow(Vector2dc tip, Vector2dc back) {
        Vector2d base = tip.fma(ARROW, back, new Vector2d());
        Vector2d side = new Vector2d(-back.y(), back.x()).mul(ARROW / 4);
        line(base.add(side, new Vector2d()), tip, base.sub(side, new Vector2d()));
    }
}
