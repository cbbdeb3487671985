package scenelens.drawing.lines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.Look;
import scenelens.drawing.planar.Chains;
import scenelens.drawing.planar.PlaneGraph;
import scenelens.drawing.planar.Segments;
import scenelens.drawing.planar.SnapRounder;
import scenelens.drawing.visibility.Tracer;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Turns traced strokes into long lines, in which no stretch is drawn twice. */
public final class Linework {
    /**
     * Lines that overlap are found by cutting them at each other. Up to this many line primitives take part in that;
     * more are likely to be hair, whose crossings are countless, and are only rid of exact repeats.
     */
    private static final int MOST_CUT_CURVES = 5000;

    /** Where lines coincide, the first in this order stays. */
    private static final Comparator<Drawing.Ink> PRECEDENCE = Comparator.comparing(Drawing.Ink::kind)
            .thenComparingInt(Drawing.Ink::layer)
            .thenComparingInt(Drawing.Ink::argb)
            .thenComparingDouble(Drawing.Ink::width);

    private final Look look;
    private final List<Drawing.Ink> styles;
    private final Map<Drawing.Ink, List<int[]>> lines = new TreeMap<>(PRECEDENCE);

    private Linework(Look look, List<Drawing.Ink> styles) {
        this.look = look;
        this.styles = styles;
    }

    public static List<Drawing.Strokes> of(List<Tracer> surfaces, List<Tracer> curves, Look look, Progress progress) {
        Linework work = new Linework(
                look,
                Stream.concat(surfaces.stream(), curves.stream())
                        .flatMap(tracer -> tracer.styles.values().stream())
                        .distinct()
                        .sorted(PRECEDENCE)
                        .toList());
        Segments cut = work.gather(surfaces);
        Segments loose = work.gather(curves);
        PlaneGraph.Builder graph = new PlaneGraph.Builder();
        work.addDots(loose);
        if (loose.count() <= MOST_CUT_CURVES) {
            cut.addAll(loose, label -> label);
        } else {
            work.addUncut(loose, graph, progress);
        }
        SnapRounder.round(cut, look.steps(), graph, progress.part(0, 0.6));
        Chains.of(graph.build(), look.slack(), progress.part(0.6, 0.9), work::add);
        List<Drawing.Ink> used = List.copyOf(work.lines.keySet());
        return Parallel.map(
                used.size(),
                progress.part(0.9, 1),
                i -> new Drawing.Strokes(
                        used.get(i), PenRoute.of(Objects.requireNonNull(work.lines.get(used.get(i))))));
    }

    private void add(int[] line, int label) {
        lines.computeIfAbsent(styles.get(label), unused -> new ArrayList<>()).add(line);
    }

    private Segments gather(List<Tracer> tracers) {
        Segments all = new Segments();
        for (Tracer tracer : tracers) {
            int[] labels = tracer.styles.values().stream()
                    .mapToInt(ink -> Collections.binarySearch(styles, ink, PRECEDENCE))
                    .toArray();
            all.addAll(tracer.strokes, label -> labels[label]);
        }
        return all;
    }

    private long snapped(Segments segments, int at) {
        return LongIntMap.pair(
                SnapRounder.snap(segments.ends[at], look.steps()),
                SnapRounder.snap(segments.ends[at + 1], look.steps()));
    }

    private void addDots(Segments segments) {
        LongIntMap taken = new LongIntMap();
        for (int i = 0; i < segments.count(); i++) {
            long place = snapped(segments, 4 * i);
            if (styles.get(segments.labels.get(i)).kind() == LineKind.POINT && taken.putIfAbsent(place, i) == i) {
                add(new int[] {(int) (place >> 32), (int) place}, segments.labels.get(i));
            }
        }
    }

    /** The graph must still be empty. */
    private void addUncut(Segments segments, PlaneGraph.Builder graph, Progress progress) {
        LongIntMap vertices = new LongIntMap();
        IntList points = new IntList();
        int[] ends = new int[2];
        for (int i = 0; i < segments.count(); i++) {
            progress.checkCancelled();
            for (int end = 0; end < 2; end++) {
                long place = snapped(segments, 4 * i + 2 * end);
                ends[end] = vertices.putIfAbsent(place, vertices.size());
                if (2 * ends[end] == points.size()) {
                    points.add((int) (place >> 32));
                    points.add((int) place);
                }
            }
            if (ends[0] != ends[1]) {
                graph.addEdge(ends[0], ends[1], segments.labels.get(i));
            }
        }
        graph.addVertices(points);
    }
}
