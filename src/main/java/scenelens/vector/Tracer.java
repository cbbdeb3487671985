package scenelens.vector;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Takes segments in view space, and keeps what the page shows of them. For one thread. */
final class Tracer {
    /** A cut border runs this many pixels on, so that it surely crosses the outline that cuts it. */
    private static final double OVERSHOOT = 0.3;

    /** A line that shows for fewer pixels than this is peeping through a crack between triangles. */
    private static final double CRACK = 0.02;

    /** Where colours may change. */
    final Segments borders = new Segments();

    /** Labelled by their numbers in {@link #inks}. */
    final Segments strokes = new Segments();

    final Numbering<Drawing.Ink> inks = new Numbering<>();
    private final Sight sight;
    private final Inks choice;

    Tracer(Sight sight, Inks choice) {
        this.sight = sight;
        this.choice = choice;
    }

    /**
     * Traces a segment.
     *
     * @param border whether the colour of the fills may change along it
     * @param ink null unless it is a line
     */
    void trace(Vector3d a, Vector3d b, boolean border, Drawing.@Nullable Ink ink) {
        if ((!border && ink == null) || !sight.look(a, b)) {
            return;
        }
        for (int span = 0; border && span < sight.spanCount(); span++) {
            double more = OVERSHOOT / sight.length();
            sight.copy(Math.max(0, sight.start(span) - more), Math.min(1, sight.end(span) + more), 0, borders);
        }
        if (ink != null) {
            stroke(ink);
        }
    }

    private void stroke(Drawing.Ink ink) {
        double hiddenFrom = 0;
        for (int span = 0; span < sight.spanCount(); span++) {
            double start = sight.start(span);
            double end = sight.end(span);
            if ((start == 0 && end == 1) || (end - start) * sight.length() > CRACK) {
                hidden(hiddenFrom, start, ink);
                sight.copy(start, end, inks.number(ink), strokes);
                hiddenFrom = end;
            }
        }
        hidden(hiddenFrom, 1, ink);
    }

    private void hidden(double start, double end, Drawing.Ink visible) {
        Drawing.Ink ink = start < end ? choice.hidden(visible) : null;
        if (ink != null) {
            sight.copy(start, end, inks.number(ink), strokes);
        }
    }
}
