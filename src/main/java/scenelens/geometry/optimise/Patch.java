package scenelens.geometry.optimise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/** Faces that may share a primitive set, with vertices numbered from 0 so that tables cost the patch's size alone. */
final class Patch {
    private final int origin;
    /** The mesh's number for each vertex. */
    private final IntList vertices = new IntList();

    private final LongIntMap numbers = new LongIntMap();
    private final IntList triangles = new IntList();
    private final IntList quads = new IntList();
    /** Triangles that repeat a vertex, which a strip could not tell from its joins. */
    private final IntList collapsed = new IntList();

    /** {@code origin} is a primitive of the mesh with the patch's material and smoothing group. */
    Patch(int origin) {
        this.origin = origin;
    }

    int origin() {
        return origin;
    }

    void addTriangle(int a, int b, int c) {
        (a == b || b == c || a == c ? collapsed : triangles).add(number(a), number(b), number(c));
    }

    void addQuad(Elements faces, int face) {
        for (int corner = faces.start(face); corner < faces.start(face + 1); corner++) {
            quads.add(number(faces.vertex(corner)));
        }
    }

    List<PrimitiveSet> sets(Primitives primitives, boolean cacheOrder, long job, Progress progress) {
        int count = vertices.size();
        int[] ordered = cacheOrder ? CacheOrder.of(triangles.toArray(), count, progress) : triangles.toArray();
        List<PrimitiveSet> sets = new ArrayList<>();
        IntList loose = new IntList();
        switch (primitives) {
            case STRIPS -> add(Mode.TRIANGLE_STRIP, Strips.joined(Strips.of(ordered, count, job, progress)), sets);
            case FANS -> {
                for (int[] fan : Fans.of(ordered, count, progress)) {
                    if (fan.length == 3) {
                        loose.add(fan[0], fan[1], fan[2]);
                    } else {
                        add(Mode.TRIANGLE_FAN, fan, sets);
                    }
                }
            }
            default -> Arrays.stream(ordered).forEach(loose::add);
        }
        addQuadStrips(sets, progress);
        Arrays.stream(collapsed.toArray()).forEach(loose::add);
        add(Mode.TRIANGLES, loose.toArray(), sets);
        return sets;
    }

    private void addQuadStrips(List<PrimitiveSet> sets, Progress progress) {
        IntList loose = new IntList();
        for (int[] strip : QuadStrips.of(quads.toArray(), vertices.size(), progress)) {
            if (strip.length == 4) {
                loose.add(strip[0], strip[1], strip[3]);
                loose.add(strip[2]);
            } else {
                add(Mode.QUAD_STRIP, strip, sets);
            }
        }
        add(Mode.QUADS, loose.toArray(), sets);
    }

    private void add(Mode mode, int[] indices, List<PrimitiveSet> sets) {
        if (indices.length > 0) {
            Arrays.setAll(indices, i -> vertices.get(indices[i]));
            sets.add(PrimitiveSet.Indexed.narrowest(mode, indices));
        }
    }

    private int number(int vertex) {
        int number = numbers.putIfAbsent(vertex, vertices.size());
        if (number == vertices.size()) {
            vertices.add(vertex);
        }
        return number;
    }
}
