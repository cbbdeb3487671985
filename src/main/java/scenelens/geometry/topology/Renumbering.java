package scenelens.geometry.topology;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/** Takes rows out of one array, and renumbers every mesh that uses it. The other rows keep their order. */
public final class Renumbering {
    /** The old row of each new one. */
    private final int[] kept;
    /** The new row of each old one. */
    private final int[] newRows;

    private final Map<DataArray, DataArray> shortened = new HashMap<>();

    /** {@code targets} gives for each row itself if it stays, an earlier row that takes its place, or -1. */
    public Renumbering(int[] targets) {
        kept = IntStream.range(0, targets.length)
                .filter(row -> targets[row] == row)
                .toArray();
        newRows = new int[targets.length];
        for (int row = 0, next = 0; row < targets.length; row++) {
            newRows[row] = targets[row] == row ? next++ : targets[row] < 0 ? -1 : newRows[targets[row]];
        }
    }

    public int removedCount() {
        return newRows.length - kept.length;
    }

    /** Whether any row that stays, or that is replaced, gets another number. */
    public boolean movesRows() {
        return IntStream.range(0, newRows.length).anyMatch(row -> newRows[row] >= 0 && newRows[row] != row);
    }

    /** Whether the attribute has one value per position row, as an OBJ's colours do. */
    public static boolean followsPositions(Attribute attribute, Mesh mesh) {
        int[] indices = mesh.positions().indices();
        boolean ownIndices = attribute.semantic() == Attribute.Semantic.NORMAL
                || attribute.semantic() == Attribute.Semantic.TEXCOORD;
        return attribute.binding() == Attribute.Binding.PER_VERTEX
                && (indices == null || (!ownIndices && Arrays.equals(attribute.indices(), indices)));
    }

    /** The mesh's attributes that go with a position's row, each made to be looked up by that row. */
    public static Stream<Attribute> byPositionRow(Mesh mesh) {
        return mesh.attributes().stream()
                .filter(attribute -> followsPositions(attribute, mesh))
                .map(attribute -> mesh.positions().indices() == null
                        ? attribute
                        : Attribute.perVertex(attribute.semantic(), attribute.array(), null));
    }

    /** An attribute with indices of its own into the array. */
    public Attribute apply(Attribute old) {
        int[] indices = Objects.requireNonNull(old.indices());
        return Attributes.with(
                old,
                shorten(old.array()),
                Arrays.stream(indices).map(this::newRow).toArray());
    }

    /** A mesh whose positions are the array. */
    public Mesh apply(Mesh mesh) {
        int[] indices = mesh.positions().indices();
        if (indices == null) {
            return renumberVertices(mesh);
        }
        int[] renumbered = Arrays.stream(indices).map(this::newRow).toArray();
        return mesh.withAttributes(mesh.attributes().stream()
                .map(old -> followsPositions(old, mesh) ? Attributes.with(old, shorten(old.array()), renumbered) : old)
                .toList());
    }

    /** Without position indices a row is a vertex, so the primitive sets change. */
    private Mesh renumberVertices(Mesh mesh) {
        List<PrimitiveSet> sets = new ArrayList<>();
        IntList setOrigins = new IntList();
        for (int s = 0; s < mesh.sets().size(); s++) {
            for (PrimitiveSet set : renumber(mesh.sets().get(s))) {
                sets.add(set);
                setOrigins.add(s);
            }
        }
        List<Attribute> attributes = new ArrayList<>();
        for (Attribute old : mesh.attributes()) {
            if (old.binding() == Attribute.Binding.PER_VERTEX) {
                attributes.add(
                        old.indices() == null
                                ? Attributes.with(old, shorten(old.array()), null)
                                : Attributes.select(old, kept));
            } else if (old.binding() == Attribute.Binding.PER_PRIMITIVE_SET
                    && sets.size() > mesh.sets().size()) {
                attributes.add(Attributes.select(old, setOrigins.toArray()));
            } else {
                attributes.add(old);
            }
        }
        return mesh.storedAs(attributes, sets);
    }

    /** A set whose vertices no longer follow each other needs indices, and then one set per run. */
    private List<PrimitiveSet> renumber(PrimitiveSet set) {
        int[] vertices = IntStream.range(0, set.length())
                .map(set::vertex)
                .map(this::newRow)
                .toArray();
        if (set instanceof PrimitiveSet.Indexed indexed) {
            return List.of(new PrimitiveSet.Indexed(set.mode(), vertices, indexed.indexBytes()));
        }
        int first = vertices.length == 0 ? 0 : vertices[0];
        if (IntStream.range(0, vertices.length).allMatch(k -> vertices[k] == first + k)) {
            return List.of(
                    set instanceof PrimitiveSet.Runs runs
                            ? new PrimitiveSet.Runs(set.mode(), first, runs.starts())
                            : new PrimitiveSet.Range(set.mode(), first, vertices.length));
        }
        return IntStream.range(0, set.runCount())
                .<PrimitiveSet>mapToObj(run -> PrimitiveSet.Indexed.narrowest(
                        set.mode(), Arrays.copyOfRange(vertices, set.runStart(run), set.runStart(run + 1))))
                .toList();
    }

    /** An index that is out of range stays so. */
    private int newRow(int row) {
        return row >= 0 && row < newRows.length ? newRows[row] : row;
    }

    private DataArray shorten(DataArray array) {
        return shortened.computeIfAbsent(
                array,
                old -> old.select(
                        Arrays.stream(kept).filter(row -> row < old.rows()).toArray()));
    }
}
