package scenelens.check.mesh;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.check.RealFaces;
import scenelens.geometry.topology.Attributes;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Removes or reverses faces of a mesh. A strip or fan that is touched becomes a list; other sets keep their mode. */
final class FaceEdit {
    /** What happens to the marked faces. */
    enum Action {
        REMOVE,
        REVERSE
    }

    private final Mesh mesh;
    private final Elements faces;
    private final BitSet marked;
    private final Action action;
    private final BitSet leftOut;
    /** For each new primitive, the old one. */
    private final IntList origins = new IntList();
    /** The old vertices that all new sets draw, in order. */
    private final IntList vertices = new IntList();

    /** The edited asset, and the number of faces that were marked. */
    record Result(Asset asset, int count, boolean splitStrips) {
        /** A sentence to append to a plan, or nothing. */
        String sideEffect() {
            return splitStrips ? " The strips and fans that hold them become lists." : "";
        }
    }

    private FaceEdit(Mesh mesh, BitSet marked, Action action) {
        this.mesh = mesh;
        this.faces = mesh.faces();
        this.marked = marked;
        this.action = action;
        this.leftOut = RealFaces.leftOut(mesh);
    }

    /** Acts on the faces that {@code choose} picks from each surface. A mesh that is left empty goes. */
    static Result apply(Asset asset, Action action, Function<Surface, BitSet> choose, Progress progress) {
        Map<Shape, BitSet> marks = new HashMap<>();
        List<List<Instance>> surfaces = Surface.partsOf(asset);
        for (int i = 0; i < surfaces.size(); i++) {
            progress.step(i, surfaces.size());
            Surface surface = Surface.join(surfaces.get(i), progress);
            choose.apply(surface).stream()
                    .forEach(face -> marks.computeIfAbsent(surface.sourceMesh(face), unused -> new BitSet())
                            .set(surface.sourceFace(face)));
        }
        Asset edited = asset.mapShapes(shape -> {
            BitSet marked = marks.get(shape);
            return marked == null ? shape : new FaceEdit((Mesh) shape, marked, action).build();
        });
        return new Result(
                edited,
                marks.values().stream().mapToInt(BitSet::cardinality).sum(),
                marks.entrySet().stream().anyMatch(entry -> touchesStrips((Mesh) entry.getKey(), entry.getValue())));
    }

    private static boolean touchesStrips(Mesh mesh, BitSet marked) {
        return marked.stream()
                .mapToObj(face -> mesh.sets().get(mesh.faces().set(face)).mode())
                .anyMatch(Mode::isStripOrFan);
    }

    private @Nullable Mesh build() {
        List<PrimitiveSet> consecutive = new ArrayList<>();
        BitSet touched = new BitSet();
        marked.stream().map(faces::set).forEach(touched::set);
        for (int s = 0; s < mesh.sets().size(); s++) {
            boolean byRun = !touched.get(s) || mesh.sets().get(s).mode() == Mode.POLYGON;
            consecutive.add(byRun ? copyRuns(s) : listFaces(s));
        }
        if (origins.isEmpty()) {
            return null;
        }
        // Several polygons in one set must be consecutive vertices, so then every attribute gets new indices.
        if (touched.stream().anyMatch(s -> consecutive.get(s).runCount() != 1)) {
            int[] order = vertices.toArray();
            return mesh.withAttributes(mesh.attributes().stream()
                            .map(old ->
                                    old.binding() == Attribute.Binding.PER_VERTEX ? Attributes.select(old, order) : old)
                            .toList())
                    .withSets(consecutive, origins.toArray());
        }
        List<PrimitiveSet> sets = new ArrayList<>(mesh.sets());
        touched.stream().forEach(s -> sets.set(s, indexed(consecutive.get(s))));
        return mesh.withSets(sets, origins.toArray());
    }

    private PrimitiveSet indexed(PrimitiveSet set) {
        return PrimitiveSet.Indexed.narrowest(
                set.mode(),
                IntStream.range(0, set.length())
                        .map(k -> vertices.get(set.vertex(k)))
                        .toArray());
    }

    /** Copies a set run by run. Only a polygon's run can be marked. */
    private PrimitiveSet copyRuns(int s) {
        PrimitiveSet set = mesh.sets().get(s);
        int first = vertices.size();
        IntList starts = new IntList();
        int primitive = faces.firstPrimitiveOfSet(s);
        int face = faces.firstOfSet(s);
        for (int run = 0; run < set.runCount(); run++) {
            int start = set.runStart(run);
            int length = set.runLength(run);
            int primitives = set.mode().primitives(length);
            boolean isMarked = set.mode() == Mode.POLYGON && length >= 3 && marked.get(face++);
            if (!isMarked || action == Action.REVERSE) {
                starts.add(vertices.size() - first);
                append(length, isMarked, k -> set.vertex(start + k));
                for (int p = 0; p < primitives; p++) {
                    origins.add(primitive + p);
                }
            }
            primitive += primitives;
        }
        starts.add(vertices.size() - first);
        return set instanceof PrimitiveSet.Runs || starts.size() != 2
                ? new PrimitiveSet.Runs(set.mode(), first, starts.toArray())
                : new PrimitiveSet.Range(set.mode(), first, starts.last());
    }

    private PrimitiveSet listFaces(int s) {
        // Only a polygon's size depends on the length of its run.
        int size = mesh.sets().get(s).mode().corners(0);
        int first = vertices.size();
        for (int face = faces.firstOfSet(s); face < faces.firstOfSet(s + 1); face++) {
            if (!leftOut.get(face) && (!marked.get(face) || action == Action.REVERSE)) {
                int start = faces.start(face);
                append(size, marked.get(face), k -> faces.vertex(start + k));
                origins.add(faces.primitive(face));
            }
        }
        return new PrimitiveSet.Range(size == 3 ? Mode.TRIANGLES : Mode.QUADS, first, vertices.size() - first);
    }

    /** A reversed face keeps its first corner, and so its diagonals. */
    private void append(int size, boolean reversed, IntUnaryOperator vertex) {
        for (int k = 0; k < size; k++) {
            vertices.add(vertex.applyAsInt(reversed ? (size - k) % size : k));
        }
    }
}
