package scenelens.drawing.visibility;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.Numbering;
import scenelens.drawing.planar.Segments;

/** Takes segments in view space, and keeps what the page shows of them. For one thread. */
public final class Tracer {
    /** A cut border runs this many pixels on, so that it surely crosses the outline that cuts it. */
    private static final double OVERSHOOT = 0.3;

    /** A line that shows for fewer pixels than this is peeping through a crack between triangles. */
    private static final double CRACK = 0.02;

    /** Where colours may change. */
    public final Segments borders = new Segments();

    /** Labelled by their numbers in {@link #styles}. */
    public final Segments strokes = new Segments();

    public final Numbering<Drawing.Ink> styles = new Numbering<>();
    private final SegmentVisibility visibility;
    private final LineStyles choice;

    public Tracer(SegmentVisibility visibility, LineStyles choice) {
        this.visibility = visibility;
        this.choice = choice;
    }

    /**
     * Traces a segment.
     *
     * @param border whether the colour of the fills may change along it
     * @param ink null unless it is a line
     */
    public void trace(Vector3d a, Vector3d b, boolean border, Drawing.@Nullable Ink ink) {
        if ((!border && ink == null) || !visibility.look(a, b)) {
            return;
        }
        for (int span = 0; border && span < visibility.spanCount(); span++) {
            double more = OVERSHOOT / visibility.length();
            visibility.copy(
                    Math.max(0, visibility.start(span) - more), Math.min(1, visibility.end(span) + more), 0, borders);
        }
        if (ink != null) {
            stroke(ink);
        }
    }

    private void stroke(Drawing.Ink ink) {
        double hiddenFrom = 0;
        for (int span = 0; span < visibility.spanCount(); span++) {
            double start = visibility.start(span);
            double end = visibility.end(span);
            if ((start == 0 && end == 1) || (end - start) * visibility.length() > CRACK) {
                hidden(hiddenFrom, start, ink);
                visibility.copy(start, end, styles.number(ink), strokes);
                hiddenFrom = end;
            }
        }
        hidden(hiddenFrom, 1, ink);
    }

    private void hidden(double start, double end, Drawing.Ink visible) {
        Drawing.Ink ink = start < end ? choice.hidden(visible) : null;
        if (ink != null) {
            visibility.copy(start, end, styles.number(ink), strokes);
        }
    }
}
