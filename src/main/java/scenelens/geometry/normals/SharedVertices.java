package scenelens.geometry.normals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import scenelens.geometry.topology.Undrawable;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Binding;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Blocks;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.util.Sorted;

/**
 * Puts a mesh into the form that a renderer uploads: every attribute per vertex, with no index arrays. A position is
 * split into several vertices only where the file's own values differ, and vertices follow the order of the position
 * rows. The cost is the mesh's size, never a shared array's length.
 */
public final class SharedVertices {
    private final Mesh mesh;
    private final List<Attribute> attributes;
    private final UsedRows used;
    /** Per new vertex, the row of each attribute; positions first. */
    private final IntList rows = new IntList();
    /** Per used position, its first vertex plus one. */
    private final int[] firstVertex;

    private final LongIntMap furtherVertices = new LongIntMap();
    private final int[] candidate;
    private final List<Mode> modes = new ArrayList<>();
    private final List<IntList> indices = new ArrayList<>();
    private final IntList origins = new IntList();

    private SharedVertices(Mesh mesh) {
        this.mesh = mesh;
        this.attributes = Stream.concat(
                        Stream.of(mesh.positions()),
                        mesh.attributes().stream()
                                .filter(attribute ->
                                        attribute != mesh.positions() && attribute.binding() != Binding.OFF))
                .toList();
        this.used = UsedRows.of(mesh);
        this.firstVertex = new int[used.count()];
        this.candidate = new int[attributes.size()];
    }

    /**
     * The mesh in shared form; itself if it is in that form already. Broken primitives are left out, and each run
     * becomes a set of its own, except that runs of three- or four-cornered polygons and two-point lines become lists.
     */
    public static Mesh of(Mesh mesh) {
        boolean shared = mesh.attributes().stream()
                .allMatch(attribute -> attribute.indices() == null && attribute.follows(mesh.positions()));
        if (shared && Undrawable.of(mesh).brokenPrimitives().isEmpty()) {
            return mesh;
        }
        boolean gaps = mesh.attributes().stream()
                .anyMatch(attribute -> attribute.semantic() == Semantic.NORMAL
                        && attribute.unit() == 0
                        && attribute.indices() != null
                        && !Blocks.within(
                                attribute.indices(), 0, attribute.array().rows()));
        return new SharedVertices(gaps ? NormalAttributes.completed(mesh, CornerNormals.Smoothing.UNLESS_STATED) : mesh)
                .build();
    }

    /** The same, with a normal at every face corner: the file's own where it has one, and computed elsewhere. */
    public static Mesh withNormals(Mesh mesh, CornerNormals.Smoothing smoothing) {
        boolean wanted =
                mesh.attribute(Semantic.NORMAL, 0) == null && mesh.faces().count() > 0;
        return of(wanted ? NormalAttributes.completed(mesh, smoothing) : mesh);
    }

    private Mesh build() {
        BitSet broken = Undrawable.of(mesh).brokenPrimitives();
        int next = 0;
        for (int s = 0; s < mesh.sets().size(); s++) {
            int setIndex = s;
            PrimitiveSet set = mesh.sets().get(s);
            int opened = modes.size();
            next = set.forEachPrimitive(next, (primitive, offset, length) -> {
                if (!broken.get(primitive) && set.mode().elements(length) > 0) {
                    add(setIndex, primitive, offset, length, opened);
                }
            });
        }
        return assemble();
    }

    private void add(int setIndex, int primitive, int offset, int length, int opened) {
        PrimitiveSet set = mesh.sets().get(setIndex);
        Mode mode = set instanceof PrimitiveSet.Runs ? asList(set.mode(), length) : set.mode();
        if (modes.size() == opened || mode.listSize() == 0 || modes.get(modes.size() - 1) != mode) {
            modes.add(mode);
            indices.add(new IntList(length));
        }
        IntList target = indices.get(indices.size() - 1);
        // A quad strip's odd last vertex draws nothing, so nothing says that it exists.
        for (int i = 0; i < length - (mode == Mode.QUAD_STRIP ? length % 2 : 0); i++) {
            int vertex = set.vertex(offset + i);
            for (int a = 0; a < candidate.length; a++) {
                Attribute attribute = attributes.get(a);
                candidate[a] = attribute.row(
                        switch (attribute.binding()) {
                            case PER_VERTEX -> vertex;
                            case PER_PRIMITIVE -> primitive;
                            case PER_PRIMITIVE_SET -> setIndex;
                            default -> 0;
                        });
            }
            target.add(findOrAdd());
        }
        origins.add(primitive);
    }

    private static Mode asList(Mode mode, int length) {
        if (mode == Mode.POLYGON && length <= 4) {
            return length == 3 ? Mode.TRIANGLES : Mode.QUADS;
        }
        return mode == Mode.LINE_STRIP && length == 2 ? Mode.LINES : mode;
    }

    private int findOrAdd() {
        int next = rows.size() / candidate.length;
        int id = used.id(candidate[0]);
        int vertex = firstVertex[id] - 1;
        if (vertex < 0) {
            firstVertex[id] = next + 1;
            vertex = next;
        } else if (!hasCandidatesValues(vertex)) {
            long key = hashOfCandidate();
            do {
                vertex = furtherVertices.putIfAbsent(key++, next);
            } while (vertex != next && !hasCandidatesValues(vertex));
        }
        if (vertex == next) {
            for (int row : candidate) {
                rows.add(row);
            }
        }
        return vertex;
    }

    private boolean hasCandidatesValues(int vertex) {
        for (int a = 0; a < candidate.length; a++) {
            int row = rows.get(vertex * candidate.length + a);
            for (int c = 0; row != candidate[a] && c < attributes.get(a).array().components(); c++) {
                if (a == 0 || Double.compare(value(a, row, c), value(a, candidate[a], c)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private long hashOfCandidate() {
        long hash = candidate[0];
        for (int a = 1; a < candidate.length; a++) {
            for (int c = 0; c < attributes.get(a).array().components(); c++) {
                hash = Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 29)
                        + Double.doubleToLongBits(value(a, candidate[a], c));
            }
        }
        return hash;
    }

    private double value(int attribute, int row, int component) {
        return row < 0
                ? absentValue(attributes.get(attribute))
                : attributes.get(attribute).array().get(row, component) + 0.0;
    }

    private static double absentValue(Attribute attribute) {
        return attribute.semantic() == Semantic.COLOR ? 1 : 0;
    }

    private Mesh assemble() {
        int[] place = placesByPositionRow();
        List<Attribute> shared = new ArrayList<>();
        for (int a = 0; a < candidate.length; a++) {
            int[] picked = new int[place.length];
            for (int vertex = 0; vertex < place.length; vertex++) {
                picked[place[vertex]] = rows.get(vertex * candidate.length + a);
            }
            Attribute old = attributes.get(a);
            shared.add(new Attribute(
                    old.semantic(),
                    old.unit(),
                    old.array().select(picked, absentValue(old)),
                    Binding.PER_VERTEX,
                    null));
        }
        List<PrimitiveSet> sets = new ArrayList<>();
        for (int s = 0; s < modes.size(); s++) {
            int[] renumbered = indices.get(s).toArray();
            Arrays.setAll(renumbered, i -> place[renumbered[i]]);
            sets.add(PrimitiveSet.Indexed.narrowest(modes.get(s), renumbered));
        }
        return mesh.withAttributes(shared).withSets(sets, origins.toArray());
    }

    /** A stable counting sort of the vertices by their position's row. */
    private int[] placesByPositionRow() {
        int[] place = new int[rows.size() / candidate.length];
        int[] next = new int[used.count() + 1];
        for (int vertex = 0; vertex < place.length; vertex++) {
            next[used.id(rows.get(vertex * candidate.length)) + 1]++;
        }
        Sorted.accumulate(next);
        Arrays.setAll(place, vertex -> next[used.id(rows.get(vertex * candidate.length))]++);
        return place;
    }
}
