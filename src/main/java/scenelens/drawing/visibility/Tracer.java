package scenelens.drawing.visibility;

import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.Numbering;
import scenelens.drawing.planar.Segments;
import scenelens.util.FloatList;

/** Takes segments in view space, and keeps what the page shows of them. For one thread. */
public final class Tracer {
    /** A cut border runs this many pixels on, so that it surely crosses the outline that cuts it. */
    private static final double OVERSHOOT = 0.3;

    /** An edge runs this far past its vertices, which in machined parts often lie on the very outline of another part. */
    private static final double OVERLAP = 0.015;

    /** A line that shows for fewer pixels than this is peeping through a crack between triangles. */
    private static final double CRACK = 0.02;

    /** Where colours may change, labelled {@link Segments#HARD} or {@link Segments#SOFT}. */
    public final Segments borders = new Segments();

    /** Labelled by their numbers in {@link #inks}. */
    public final Segments strokes = new Segments();

    /** Line primitives, hair and points, labelled likewise, and the depths of their two ends. */
    public final Segments curves = new Segments();

    public final FloatList curveDepths = new FloatList();
    public final Numbering<Drawing.Ink> inks = new Numbering<>();

    /** For callers to hand over a segment in. */
    public final Vector3d spareStart = new Vector3d();

    public final Vector3d spareEnd = new Vector3d();

    private final SegmentVisibility visibility;
    private final LineStyles styles;
    private final @Nullable DepthCover cover;

    public Tracer(SegmentVisibility visibility, LineStyles styles, @Nullable DepthCover cover) {
        this.visibility = visibility;
        this.styles = styles;
        this.cover = cover;
    }

    /** Tells whether the segments that follow are known to be uncovered, which spares them the search. */
    public void setExposed(boolean exposed) {
        visibility.exposed = exposed;
    }

    /**
     * Traces an edge.
     *
     * @param inner for a contour, a point on the side where its surface lies
     * @param border whether the colour of the fills may change along it
     * @param ink null unless it is a line
     */
    public void edge(Vector3d a, Vector3d b, @Nullable Vector3d inner, boolean border, Drawing.@Nullable Ink ink) {
        if ((border || ink != null) && visibility.look(a, b, inner, null)) {
            if (border) {
                addBorders(Segments.HARD, OVERLAP);
            }
            if (ink != null) {
                stroke(ink, strokes);
            }
        }
    }

    /**
     * Traces a border whose ends need not be those of any other, and so must run on to meet them.
     *
     * @param flush the triangles that hide it even where it lies in them
     */
    public void looseBorder(Vector3d a, Vector3d b, @Nullable Vector3d inner, @Nullable IntPredicate flush) {
        if (visibility.look(a, b, inner, flush)) {
            addBorders(Segments.HARD, OVERSHOOT);
        }
    }

    /** Traces a border between tones, or between a texture's colours. */
    public void softBorder(Vector3d a, Vector3d b) {
        if (visibility.look(a, b, null, null)) {
            addBorders(Segments.SOFT, OVERLAP);
        }
    }

    /** Traces a line of hatching, which the {@code flush} triangles hide even where it lies in them. */
    public void hatch(Vector3d a, Vector3d b, IntPredicate flush, Drawing.Ink ink) {
        if (visibility.look(a, b, null, flush)) {
            stroke(ink, strokes);
        }
    }

    /** Traces a piece of a line primitive or of hair, or a point. */
    public void curve(Vector3d a, Vector3d b, Drawing.Ink ink) {
        if (visibility.look(a, b, null, null)) {
            stroke(ink, curves);
        }
    }

    /** Takes out of {@code rest}, which measures the segment, where one of these triangles lies flush beside it. */
    public void subtractFlush(Vector3d a, Vector3d b, Vector3d inner, IntPredicate triangles, Intervals rest) {
        visibility.subtractFlush(a, b, inner, triangles, rest);
    }

    private void addBorders(int label, double beyondEnds) {
        double length = visibility.length();
        for (int span = 0; length > 0 && span < visibility.spanCount(); span++) {
            double start = Math.max(-beyondEnds / length, visibility.start(span) - OVERSHOOT / length);
            double end = Math.min(1 + beyondEnds / length, visibility.end(span) + OVERSHOOT / length);
            if (cover == null) {
                visibility.copy(start, end, label, borders);
            } else {
                addUncovered(start, end, label, cover);
            }
        }
    }

    private void addUncovered(double start, double end, int label, DepthCover cover) {
        int steps = (int) Math.ceil((end - start) * visibility.length() / cover.cell);
        double shownFrom = start;
        for (int step = 0; step < steps; step++) {
            double from = start + (end - start) * step / steps;
            double to = step + 1 == steps ? end : start + (end - start) * (step + 1) / steps;
            double depth = Math.min(visibility.depth(Math.max(0, from)), visibility.depth(Math.min(1, to)));
            if (cover.hides(visibility.x(from), visibility.y(from), visibility.x(to), visibility.y(to), depth)) {
                if (shownFrom < from) {
                    visibility.copy(shownFrom, from, label, borders);
                }
                shownFrom = to;
            }
        }
        if (shownFrom < end) {
            visibility.copy(shownFrom, end, label, borders);
        }
    }

    private void stroke(Drawing.Ink ink, Segments into) {
        double hiddenFrom = 0;
        for (int span = 0; span < visibility.spanCount(); span++) {
            double start = visibility.start(span);
            double end = visibility.end(span);
            if ((start == 0 && end == 1) || (end - start) * visibility.length() > CRACK) {
                hidden(hiddenFrom, start, ink);
                visibility.copy(start, end, inks.number(ink), into);
                if (into == curves) {
                    curveDepths.add((float) visibility.depth(start));
                    curveDepths.add((float) visibility.depth(end));
                }
                hiddenFrom = end;
            }
        }
        hidden(hiddenFrom, 1, ink);
    }

    private void hidden(double start, double end, Drawing.Ink visible) {
        Drawing.Ink ink = start < end ? styles.hidden(visible) : null;
        if (ink != null) {
            visibility.copy(start, end, inks.number(ink), strokes);
        }
    }
}
