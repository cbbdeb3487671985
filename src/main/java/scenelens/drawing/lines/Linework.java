package scenelens.drawing.lines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.Numbering;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.model.Spline;
import scenelens.drawing.planar.Chains;
import scenelens.drawing.planar.PlaneGraph;
import scenelens.drawing.planar.Pruning;
import scenelens.drawing.planar.Segments;
import scenelens.drawing.planar.SnapRounder;
import scenelens.drawing.visibility.Tracer;
import scenelens.util.FloatList;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Turns traced strokes into long, clean lines, in which no stretch is drawn twice. */
public final class Linework {
    /** Where lines coincide, the first in this order stays. */
    private static final Comparator<Drawing.Ink> PRECEDENCE = Comparator.comparing(Drawing.Ink::kind)
            .thenComparingInt(Drawing.Ink::layer)
            .thenComparingInt(Drawing.Ink::argb)
            .thenComparingDouble(Drawing.Ink::width);

    /** A loose crease must be this many times as long as other lines: short ones are the noise of a scan. */
    private static final double CREASE_FACTOR = 3;

    private final Look look;
    private final List<Drawing.Ink> inks;
    private final Segments all = new Segments();

    /** By the label of a segment, its group of lines: an ink, and above that a level, counted from the bottom. */
    private final IntList groupOfLabel = new IntList();

    private final Numbering<Long> groups = new Numbering<>();
    private final Map<Long, List<Spline>> lines = new TreeMap<>();

    private Linework(Look look, List<Drawing.Ink> inks) {
        this.look = look;
        this.inks = inks;
    }

    public static List<Drawing.Strokes> of(
            List<Tracer> tracers, PageProjection projection, Look look, Progress progress) {
        Linework work = new Linework(
                look,
                tracers.stream()
                        .flatMap(tracer -> tracer.inks.values().stream())
                        .distinct()
                        .sorted(PRECEDENCE)
                        .toList());
        work.gather(tracers, projection, progress.part(0, 0.3));
        work.chain(progress.part(0.3, 0.9));
        List<Map.Entry<Long, List<Spline>>> used = List.copyOf(work.lines.entrySet());
        return Parallel.map(
                used.size(),
                progress.part(0.9, 1),
                i -> new Drawing.Strokes(
                        work.ink(used.get(i).getKey()), PenRoute.of(used.get(i).getValue())));
    }

    /** Labels rise from the surfaces' visible lines, through the curves from near to far, to hidden lines and hatching. */
    private void gather(List<Tracer> tracers, PageProjection projection, Progress progress) {
        Segments strokes = new Segments();
        Segments curves = new Segments();
        curves.expect(tracers.stream().mapToInt(tracer -> tracer.curves.count()).sum());
        FloatList depths = new FloatList();
        for (Tracer tracer : tracers) {
            int[] labels = tracer.inks.values().stream()
                    .mapToInt(ink -> Collections.binarySearch(inks, ink, PRECEDENCE))
                    .toArray();
            strokes.addAll(tracer.strokes, label -> labels[label]);
            curves.addAll(tracer.curves, label -> labels[label]);
            tracer.curves.clear();
            for (int i = 0; i < tracer.curveDepths.size(); i++) {
                depths.add(tracer.curveDepths.get(i));
            }
        }
        IntStream.range(0, inks.size()).forEach(ink -> label(ink, 0));
        if (curves.count() > 0) {
            addCurves(new StrokeStack(curves, depths.backing(), inks, projection, progress));
        }
        int[] late = IntStream.range(0, inks.size())
                .map(ink -> inks.get(ink).kind().compareTo(LineKind.POINT) > 0 ? label(ink, 0) : ink)
                .toArray();
        all.addAll(strokes, ink -> late[ink]);
    }

    private void addCurves(StrokeStack stack) {
        double[] ends = stack.shown.ends;
        for (int i = 0; i < stack.shown.count(); i++) {
            int ink = stack.shown.labels.get(i);
            int level = Integer.MAX_VALUE - stack.levels.get(i);
            if (inks.get(ink).kind() == LineKind.POINT) {
                add(
                        LongIntMap.pair(level, ink),
                        Spline.through(
                                SnapRounder.snap(ends[4 * i], look.steps()),
                                SnapRounder.snap(ends[4 * i + 1], look.steps())));
            } else {
                all.add(ends[4 * i], ends[4 * i + 1], ends[4 * i + 2], ends[4 * i + 3], label(ink, level));
            }
        }
    }

    private void chain(Progress progress) {
        PlaneGraph graph = SnapRounder.roundEnds(all, look.steps(), progress.part(0, 0.5));
        int[] labels = IntStream.range(0, graph.halfCount() / 2)
                .map(edge -> groupOfLabel.get(graph.label(2 * edge)))
                .toArray();
        double[] shortest = groups.values().stream()
                .mapToDouble(group -> shortest(ink(group).kind()))
                .toArray();
        Pruning.prune(graph, labels, group -> shortest[group]);
        Chains.of(graph, labels, look.slack(), look.cleaning().curves(), progress.part(0.5, 1))
                .forEach(line -> add(groups.get(line.label()), line.spline()));
    }

    private double shortest(LineKind kind) {
        double steps = look.cleaning().shortest() * look.steps();
        return kind.isPrimitive() || kind == LineKind.EDGE
                ? 0
                : kind == LineKind.CREASE ? CREASE_FACTOR * steps : steps;
    }

    private int label(int ink, int level) {
        groupOfLabel.add(groups.number(LongIntMap.pair(level, ink)));
        return groupOfLabel.size() - 1;
    }

    private Drawing.Ink ink(long group) {
        return inks.get((int) group);
    }

    private void add(long group, Spline line) {
        lines.computeIfAbsent(group, unused -> new ArrayList<>()).add(line);
    }
}
