package scenelens.drawing.planar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import scenelens.drawing.model.Drawing;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Merges touching faces of one paint, and simplifies each border once for both of its sides. */
public final class Regions {
    /** The paint of a face that shows nothing. */
    public static final long NOTHING = 0;

    private final PlaneGraph graph;
    private final Faces faces;
    private final long[] paints;

    /** The vertices that outlines keep. */
    private final BitSet corners = new BitSet();

    /** {@code paints} has a layer in the high half and a colour in the low, by face. */
    public Regions(PlaneGraph graph, Faces faces, long[] paints, double slack, Progress progress) {
        this.graph = graph;
        this.faces = faces;
        this.paints = paints;
        simplify(slack, progress);
    }

    /** By layer and colour. */
    public List<Drawing.Region> regions() {
        int[] regionOfFace = merged();
        List<Drawing.Region> regions = new ArrayList<>();
        rings(regionOfFace)
                .forEach((face, rings) ->
                        regions.add(new Drawing.Region((int) paints[face], (int) (paints[face] >> 32), rings)));
        regions.sort(Comparator.comparingInt(Drawing.Region::layer).thenComparingInt(Drawing.Region::argb));
        return regions;
    }

    /** By alpha, the rings around all regions of that alpha, where any two of them touch. */
    public Map<Integer, List<int[]>> covers() {
        int[] alphas =
                Arrays.stream(paints).mapToInt(paint -> (int) paint >>> 24).toArray();
        BitSet touching = new BitSet();
        for (int half = 0; half < graph.halfCount(); half += 2) {
            if (isBorder(half) && alphas[faces.of(half)] == alphas[faces.of(half ^ 1)]) {
                touching.set(alphas[faces.of(half)]);
            }
        }
        return new TreeMap<>(rings(Arrays.stream(alphas)
                .map(alpha -> touching.get(alpha) ? alpha : -1)
                .toArray()));
    }

    private boolean isBorder(int half) {
        return paints[faces.of(half)] != paints[faces.of(half ^ 1)];
    }

    /** For each face the first face of its region, or -1 where it shows nothing. */
    private int[] merged() {
        int[] regionOfFace = new int[faces.count()];
        Arrays.fill(regionOfFace, -1);
        IntList waiting = new IntList();
        for (int first = 0; first < regionOfFace.length; first++) {
            if (regionOfFace[first] >= 0 || paints[first] == NOTHING) {
                continue;
            }
            regionOfFace[first] = first;
            waiting.truncate(0);
            waiting.add(first);
            for (int i = 0; i < waiting.size(); i++) {
                for (int half : faces.halves(waiting.get(i))) {
                    int beyond = faces.of(half ^ 1);
                    if (regionOfFace[beyond] < 0 && !isBorder(half)) {
                        regionOfFace[beyond] = first;
                        waiting.add(beyond);
                    }
                }
            }
        }
        return regionOfFace;
    }

    /** Walks the chains of borders between the vertices where more than two meet, then the closed ones that are left. */
    private void simplify(double slack, Progress progress) {
        int[] degrees = new int[graph.vertexCount()];
        for (int half = 0; half < graph.halfCount(); half++) {
            degrees[graph.from(half)] += isBorder(half) ? 1 : 0;
        }
        BitSet walked = new BitSet();
        IntList chain = new IntList();
        for (boolean loops : new boolean[] {false, true}) {
            for (int first = 0; first < graph.halfCount(); first++) {
                if (walked.get(first / 2) || !isBorder(first) || (!loops && degrees[graph.from(first)] == 2)) {
                    continue;
                }
                progress.checkCancelled();
                chain.truncate(0);
                chain.add(graph.from(first));
                for (int half = first; !walked.get(half / 2); half = onward(half, this::isBorder)) {
                    walked.set(half / 2);
                    chain.add(graph.to(half));
                    if (degrees[graph.to(half)] != 2) {
                        break;
                    }
                }
                if (loops) {
                    startAtTheEdge(chain);
                }
                Simplifier.keep(graph, chain, slack, place -> corners.set(chain.get(place)));
            }
        }
    }

    /** A closed chain keeps its first vertex, which should be a real corner: the one furthest up and left is. */
    private void startAtTheEdge(IntList loop) {
        int[] vertices = Arrays.copyOf(loop.backing(), loop.size() - 1);
        int best = 0;
        for (int i = 1; i < vertices.length; i++) {
            best = graph.x(vertices[i]) + Math.PI * graph.y(vertices[i])
                            < graph.x(vertices[best]) + Math.PI * graph.y(vertices[best])
                    ? i
                    : best;
        }
        for (int i = 0; i < loop.size(); i++) {
            loop.set(i, vertices[(best + i) % vertices.length]);
        }
    }

    private int onward(int half, IntPredicate wanted) {
        int next = graph.next(half);
        while (!wanted.test(next)) {
            next = graph.turned(next);
        }
        return next;
    }

    private Map<Integer, List<int[]>> rings(int[] regionOfFace) {
        IntPredicate parts = half -> regionOfFace[faces.of(half)] != regionOfFace[faces.of(half ^ 1)];
        Map<Integer, List<int[]>> rings = new LinkedHashMap<>();
        BitSet walked = new BitSet();
        IntList ring = new IntList();
        for (int first = 0; first < graph.halfCount(); first++) {
            int region = regionOfFace[faces.of(first)];
            if (region < 0 || walked.get(first) || !parts.test(first)) {
                continue;
            }
            ring.truncate(0);
            for (int half = first; !walked.get(half); half = onward(half, parts)) {
                walked.set(half);
                if (corners.get(graph.from(half))) {
                    ring.add(graph.x(graph.from(half)));
                    ring.add(graph.y(graph.from(half)));
                }
            }
            if (ring.size() >= 6) {
                rings.computeIfAbsent(region, unused -> new ArrayList<>()).add(ring.toArray());
            }
        }
        return rings;
    }
}
