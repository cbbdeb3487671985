package scenelens.drawing.planar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.Spline;
import scenelens.util.DisjointSets;
import scenelens.util.IntList;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/**
 * Merges touching faces of one paint, and fits each border once for both of its sides. A paint has the number of a part
 * in its high half and a colour in its low half.
 */
public final class Regions {
    /** The paint of a face that shows nothing. */
    public static final long NOTHING = 0;

    private final PlaneGraph graph;
    private final Faces faces;
    private final long[] paints;
    private final IntList borderHalves = new IntList();

    /** For each face, the first of the faces of its paint that it is joined to; -1 if it shows nothing. */
    private final int[] patches;

    /** The borders between the vertices where more than two meet, and the closed ones that meet none. */
    private final List<Spline> borders;

    /** For the half that starts border {@code b}, {@code 2b}; for the one that starts it backwards, {@code 2b + 1}. */
    private final int[] starting;

    public Regions(PlaneGraph graph, Faces faces, long[] paints, double slack, boolean curves, Progress progress) {
        this.graph = graph;
        this.faces = faces;
        this.paints = paints;
        starting = new int[graph.halfCount()];
        Arrays.fill(starting, -1);
        int[] degrees = new int[graph.vertexCount()];
        DisjointSets sets = new DisjointSets(paints.length);
        for (int half = 0; half < graph.halfCount(); half += 2) {
            if (isBorder(half)) {
                degrees[graph.from(half)]++;
                degrees[graph.to(half)]++;
                borderHalves.add(half);
                borderHalves.add(half ^ 1);
            } else {
                sets.join(faces.of(half), faces.of(half ^ 1));
            }
        }
        patches = new int[paints.length];
        Arrays.setAll(patches, face -> paints[face] == NOTHING ? -1 : sets.find(face));
        List<IntList> chains = chains(degrees, progress);
        borders = Parallel.map(chains.size(), progress, i -> {
            Polyline line = Rings.border(graph, chains.get(i), slack);
            return degrees[graph.from(chains.get(i).get(0))] == 2
                    ? CurveFitter.fitLoop(line, curves)
                    : CurveFitter.fit(line, curves);
        });
    }

    /** By part and colour. */
    public List<Drawing.Region> regions(IntFunction<Drawing.Part> parts) {
        return rings(patches).entrySet().stream()
                .sorted(Comparator.comparingLong(patch -> paints[patch.getKey()]))
                .map(patch -> new Drawing.Region(
                        (int) paints[patch.getKey()],
                        parts.apply((int) (paints[patch.getKey()] >> 32)),
                        patch.getValue()))
                .toList();
    }

    /** By alpha, the rings around all regions of that alpha, where any two of them touch. */
    public Map<Integer, List<Spline>> covers() {
        int[] alphas =
                Arrays.stream(paints).mapToInt(paint -> (int) paint >>> 24).toArray();
        BitSet touching = new BitSet();
        for (int i = 0; i < borderHalves.size(); i += 2) {
            int half = borderHalves.get(i);
            if (alphas[faces.of(half)] == alphas[faces.of(half ^ 1)]) {
                touching.set(alphas[faces.of(half)]);
            }
        }
        return rings(Arrays.stream(alphas)
                .map(alpha -> touching.get(alpha) ? alpha : -1)
                .toArray());
    }

    private boolean isBorder(int half) {
        return paints[faces.of(half)] != paints[faces.of(half ^ 1)];
    }

    private List<IntList> chains(int[] degrees, Progress progress) {
        List<IntList> chains = new ArrayList<>();
        BitSet walked = new BitSet();
        for (boolean loops : new boolean[] {false, true}) {
            for (int i = 0; i < borderHalves.size(); i++) {
                int first = borderHalves.get(i);
                if (walked.get(first / 2) || (!loops && degrees[graph.from(first)] == 2)) {
                    continue;
                }
                progress.checkCancelled();
                IntList chain = new IntList(4);
                for (int half = first; !walked.get(half / 2); half = Rings.onward(graph, half, this::isBorder)) {
                    walked.set(half / 2);
                    chain.add(half);
                    if (degrees[graph.to(half)] != 2) {
                        break;
                    }
                }
                if (loops) {
                    Polyline.startAtTheEdge(graph, chain);
                }
                starting[chain.get(0)] = 2 * chains.size();
                starting[chain.last() ^ 1] = 2 * chains.size() + 1;
                chains.add(chain);
            }
        }
        return chains;
    }

    /** By the number that faces are given, the rings around them; none for -1. */
    private Map<Integer, List<Spline>> rings(int[] numbers) {
        IntPredicate parts = half -> numbers[faces.of(half)] != numbers[faces.of(half ^ 1)];
        Map<Integer, List<Spline>> rings = new TreeMap<>();
        IntList firsts = new IntList();
        for (int i = 0; i < borderHalves.size(); i++) {
            int half = borderHalves.get(i);
            if (starting[half] >= 0 && numbers[faces.of(half)] >= 0 && parts.test(half)) {
                firsts.add(half);
            }
        }
        for (IntList halves : Rings.walk(graph, firsts, parts)) {
            Spline first = border(halves.get(0));
            Spline.Builder builder = new Spline.Builder(first.startX(), first.startY());
            for (int i = 0; i < halves.size(); i++) {
                if (starting[halves.get(i)] >= 0) {
                    border(halves.get(i)).visit(builder);
                }
            }
            Spline ring = builder.build();
            if (ring.mayHaveArea()) {
                rings.computeIfAbsent(numbers[faces.of(halves.get(0))], unused -> new ArrayList<>())
                        .add(ring);
            }
        }
        return rings;
    }

    private Spline border(int half) {
        Spline border = borders.get(starting[half] / 2);
        return starting[half] % 2 == 0 ? border : border.reversed();
    }
}
