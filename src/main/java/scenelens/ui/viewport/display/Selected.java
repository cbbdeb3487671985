package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.camera.Vantage;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.ui.model.References;
import scenelens.ui.model.Selection;
import scenelens.work.Progress;

/** What a selection covers of the shapes that are shown. */
public final class Selected {
    private final Map<Instance, Part> parts = new LinkedHashMap<>();
    private final Map<ShapePath, Placed> placements = new LinkedHashMap<>();
    private final List<Vector3dc> loosePoints = new ArrayList<>();
    private final Progress progress;

    /** What is selected of one placed shape. */
    static final class Part {
        final Placed placed;

        /** Face corners, each standing for the edge that starts there. */
        final BitSet edges = new BitSet(0);

        final BitSet vertices = new BitSet(0);

        /** The whole shape, of any kind; the sets are then of no use. */
        boolean whole;

        /** Whether faces were named one by one, so that each should stand out however small it is. */
        boolean itemised;

        private final BitSet[] elements = {new BitSet(0), new BitSet(0), new BitSet(0)};

        private Part(Placed placed) {
            this.placed = placed;
        }

        BitSet elements(Elements.Kind kind) {
            return elements[kind.ordinal()];
        }

        private void addPrimitives(int from, int to) {
            for (Elements.Kind kind : Elements.Kind.values()) {
                Elements all = placed.mesh().elements(kind);
                if (all.count() > 0) {
                    elements(kind).set(all.firstOfPrimitive(from), all.firstOfPrimitive(to));
                }
            }
        }
    }

    public Selected(ShownScene scene, Selection selection, Progress progress) {
        this.progress = progress;
        for (Placed placed : scene.all()) {
            if (placed.document() == selection.document()) {
                placements.put(placed.instance().path(), placed);
            }
        }
        Asset asset = scene.assetOf(selection.document());
        if (asset != null) {
            add(asset, selection.reference());
        }
    }

    /** The world box around all of it. */
    public Bounds bounds() {
        Bounds.Builder box = new Bounds.Builder();
        Vector3d point = new Vector3d();
        loosePoints.forEach(box::add);
        for (Part part : parts.values()) {
            progress.checkCancelled();
            if (!part.whole) {
                forEachVertex(part, vertex -> box.add(part.placed.position(vertex, point)));
            }
        }
        return box.build().union(wholeBounds());
    }

    /** Up to {@code most} places, spread over the faces, edges and vertices that are selected one by one. */
    public List<Vantage.Spot> spots(int most) {
        long total = parts.values().stream()
                .mapToLong(part -> (long) part.vertices.cardinality()
                        + part.edges.cardinality()
                        + part.elements(Elements.Kind.FACE).cardinality())
                .sum();
        long step = 1 + total / most;
        long[] offered = {0};
        IntPredicate taken = index -> offered[0]++ % step == 0;
        List<Vantage.Spot> spots = new ArrayList<>();
        for (Part part : parts.values()) {
            if (!part.whole) {
                Elements faces = part.placed.mesh().faces();
                part.vertices.stream().filter(taken).forEach(vertex -> spots.add(spot(part.placed, vertex)));
                part.edges.stream()
                        .filter(taken)
                        .forEach(corner -> spots.add(
                                spot(part.placed, faces.vertex(corner), faces.vertex(faces.nextCorner(corner)))));
                part.elements(Elements.Kind.FACE).stream()
                        .filter(taken)
                        .map(faces::start)
                        .forEach(corner -> spots.add(spot(
                                part.placed,
                                faces.vertex(corner),
                                faces.vertex(corner + 1),
                                faces.vertex(corner + 2))));
            }
        }
        spots.removeIf(spot -> !spot.point().isFinite());
        return spots;
    }

    /** The middle of a vertex, an edge or a triangle. */
    private static Vantage.Spot spot(Placed placed, int... vertices) {
        Vector3d[] at = new Vector3d[vertices.length];
        Vector3d middle = new Vector3d();
        for (int k = 0; k < at.length; k++) {
            at[k] = placed.position(vertices[k], new Vector3d());
            middle.fma(1.0 / at.length, at[k]);
        }
        Vector3d front = at.length < 3
                ? new Vector3d()
                : at[1].sub(at[0]).cross(at[2].sub(at[0])).normalize();
        return new Vantage.Spot(middle, front.isFinite() ? front : new Vector3d());
    }

    /** Whether a face is among what is selected. Safe on any thread. */
    public boolean has(Instance instance, int face) {
        Part part = parts.get(instance);
        return part != null && (part.whole || part.elements(Elements.Kind.FACE).get(face));
    }

    /** The world box around the shapes that are selected as a whole. */
    Bounds wholeBounds() {
        return parts.values().stream()
                .filter(part -> part.whole)
                .map(part -> part.placed.bounds())
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    Collection<Part> parts() {
        return parts.values();
    }

    /** Selected positions that no shown primitive uses. */
    List<Vector3dc> loosePoints() {
        return loosePoints;
    }

    private static void forEachVertex(Part part, IntConsumer action) {
        Elements faces = part.placed.mesh().faces();
        part.vertices.stream().forEach(action);
        part.edges.stream().forEach(corner -> {
            action.accept(faces.vertex(corner));
            action.accept(faces.vertex(faces.nextCorner(corner)));
        });
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = part.placed.mesh().elements(kind);
            part.elements(kind).stream().forEach(element -> {
                for (int corner = elements.start(element); corner < elements.start(element + 1); corner++) {
                    action.accept(elements.vertex(corner));
                }
            });
        }
    }

    private void add(Asset asset, Reference reference) {
        progress.checkCancelled();
        if (reference instanceof Reference.ToMany many) {
            many.all().forEach(one -> add(asset, one));
        } else if (!References.fits(reference, asset)) {
            // The scene follows a fix or a reload a moment after the selection does.
            return;
        } else if (reference instanceof Reference.ToFile) {
            addWhole(placed -> true);
        } else if (reference instanceof Reference.ToNode node) {
            addWhole(placed -> placed.instance().path().node().startsWith(node.path()));
        } else if (reference instanceof Reference.ToArray array) {
            meshesOn(asset, asset.arrays().get(array.array())).forEach(placed -> part(placed).whole = true);
        } else if (reference instanceof Reference.ToRows rows) {
            addRows(asset, rows);
        } else if (reference instanceof Reference.ToMaterial material) {
            addMaterial(material.material());
        } else if (reference instanceof Reference.ToMap map) {
            addMaterial(map.material());
        } else {
            addWithinShape(reference);
        }
    }

    /** Strands, grids and voxels are left to the layers that draw them. */
    private void addWithinShape(Reference reference) {
        Placed placed = placements.get(Reference.shapePath(reference));
        if (placed == null || reference instanceof Reference.ToVoxels || reference instanceof Reference.ToGrid) {
            return;
        }
        if (!(reference instanceof Reference.ToParts some)) {
            part(placed).whole = true;
        } else if (placed.isMesh()) {
            Part part = part(placed);
            part.itemised |= some.domain() != Reference.Domain.PRIMITIVE_SET;
            Arrays.stream(some.indices().values()).filter(index -> index >= 0).forEach(adder(part, some.domain()));
        }
    }

    private static IntConsumer adder(Part part, Reference.Domain domain) {
        Elements faces = part.placed.mesh().faces();
        return switch (domain) {
            case PRIMITIVE_SET ->
                set -> part.addPrimitives(faces.firstPrimitiveOfSet(set), faces.firstPrimitiveOfSet(set + 1));
            case PRIMITIVE -> primitive -> part.addPrimitives(primitive, primitive + 1);
            case FACE -> part.elements(Elements.Kind.FACE)::set;
            case SEGMENT -> part.elements(Elements.Kind.SEGMENT)::set;
            case POINT -> part.elements(Elements.Kind.POINT)::set;
            case EDGE -> part.edges::set;
            case VERTEX, STRAND -> part.vertices::set;
        };
    }

    private void addWhole(Predicate<Placed> covered) {
        placements.values().stream().filter(covered).forEach(placed -> part(placed).whole = true);
    }

    private void addMaterial(int material) {
        for (Placed placed : placements.values()) {
            if (placed.materialsAbove().anyMatch(id -> id == material)) {
                addUsers(placed, own -> own < 0 || own == material);
            } else if (placed.isMesh()) {
                addUsers(placed, own -> own == material);
            }
        }
    }

    private void addUsers(Placed placed, IntPredicate uses) {
        if (!placed.isMesh()) {
            part(placed).whole = true;
            return;
        }
        IntRuns runs = placed.mesh().materials();
        int primitives =
                placed.mesh().faces().firstPrimitiveOfSet(placed.mesh().sets().size());
        for (int run = 0; run < runs.runCount(); run++) {
            if (uses.test(runs.runValue(run))) {
                int end = run + 1 < runs.runCount() ? runs.runStart(run + 1) : primitives;
                part(placed).addPrimitives(runs.runStart(run), end);
            }
        }
    }

    private void addRows(Asset asset, Reference.ToRows reference) {
        DataArray array = asset.arrays().get(reference.array());
        BitSet rows = new BitSet();
        Arrays.stream(reference.rows().values()).filter(row -> row >= 0).forEach(rows::set);
        BitSet unused = (BitSet) rows.clone();
        Placed owner = null;
        for (Placed placed : meshesOn(asset, array)) {
            progress.checkCancelled();
            for (Attribute attribute : stated(asset, placed).attributes()) {
                if (attribute.array() == array) {
                    addRows(placed, attribute, rows, unused);
                }
            }
            owner = owner == null && stated(asset, placed).positions().array() == array ? placed : owner;
        }
        if (owner != null) {
            Matrix4dc world = owner.instance().world();
            DataArray posed = owner.mesh().positions().array();
            unused.stream().forEach(row -> loosePoints.add(world.transformPosition(posed.get(row, new Vector3d()))));
        }
    }

    private void addRows(Placed placed, Attribute attribute, BitSet rows, BitSet unused) {
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = placed.mesh().elements(kind);
            for (int element = 0; element < elements.count(); element++) {
                for (int corner = elements.start(element); corner < elements.start(element + 1); corner++) {
                    int row = attribute.row(elements, element, elements.vertex(corner));
                    if (row < 0 || !rows.get(row)) {
                        continue;
                    }
                    unused.clear(row);
                    if (attribute.binding() == Attribute.Binding.PER_VERTEX) {
                        part(placed).vertices.set(elements.vertex(corner));
                    } else {
                        part(placed).elements(kind).set(element);
                    }
                }
            }
        }
    }

    /** A posed mesh has arrays of its own, and references mean those of the file. */
    private static Mesh stated(Asset asset, Placed placed) {
        return placed.instance().asset() != asset
                        && asset.shape(placed.instance().path()) instanceof Mesh mesh
                ? mesh
                : placed.mesh();
    }

    private List<Placed> meshesOn(Asset asset, DataArray array) {
        return placements.values().stream()
                .filter(placed -> placed.isMesh()
                        && stated(asset, placed).attributes().stream()
                                .anyMatch(attribute -> attribute.array() == array))
                .toList();
    }

    private Part part(Placed placed) {
        return parts.computeIfAbsent(placed.instance(), unused -> new Part(placed));
    }
}
