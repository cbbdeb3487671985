package scenelens.format.obj;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Revision;
import scenelens.format.save.RowPlan;
import scenelens.scene.Rgb;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/** What an edit does to one of an OBJ's lists: {@code v}, with its colours and weights, {@code vt} or {@code vn}. */
final class ArrayPatch {
    private final Revision revision;
    private final Attribute.Semantic semantic;
    private final List<DataArray> columns;
    private final RowPlan plan;
    /** Per edited array and those beside it, the plan's id of each row. */
    private final Map<List<DataArray>, int[]> ids = new HashMap<>();

    private final Map<Mesh, int[]> idsByMesh = new HashMap<>();
    private final SortedMap<Integer, List<String>> deferred = new TreeMap<>();
    private final boolean renumbers;
    private int read;
    private int written;

    /** {@code atEnd} says that no primitive comes before the list's last row. */
    ArrayPatch(Item item, Revision revision, boolean atEnd) throws NotPatchableException {
        this.revision = revision;
        semantic = item == Item.POSITION
                ? Attribute.Semantic.POSITION
                : item == Item.NORMAL ? Attribute.Semantic.NORMAL : Attribute.Semantic.TEXCOORD;
        List<String> names = item == Item.POSITION
                ? List.of(item.plural, ObjArrays.COLORS, ObjArrays.WEIGHTS)
                : List.of(item.plural);
        List<DataArray> found = revision.before().arrays().stream()
                .filter(array -> names.contains(array.name()))
                .toList();
        columns = found.isEmpty() ? List.of(DataArray.of(item.plural, 3, new float[0])) : found;
        plan = new RowPlan(columns);
        if (revision.after().arrays().contains(columns.get(0))) {
            ids(List.of(columns.get(0)));
        }
        for (Mesh mesh : revision.after().meshes()) {
            Attribute own = mesh.attribute(semantic, 0);
            if (own != null) {
                idsByMesh.put(
                        mesh,
                        ids(Stream.concat(
                                        Stream.of(own.array()),
                                        mesh.attributes().stream()
                                                .map(Attribute::array)
                                                .filter(array ->
                                                        columns.stream().skip(1).anyMatch(array::descendsFrom)))
                                .toList()));
            }
        }
        plan.finish(atEnd);
        renumbers = plan.renumbers();
    }

    private int[] ids(List<DataArray> edited) throws NotPatchableException {
        int[] known = ids.get(edited);
        if (known == null) {
            List<DataArray> arrays = new ArrayList<>(columns);
            BitSet given = new BitSet();
            for (DataArray array : edited) {
                int column = IntStream.range(1, columns.size())
                        .filter(c -> array.descendsFrom(columns.get(c)))
                        .findFirst()
                        .orElse(0);
                arrays.set(column, array);
                given.set(column);
            }
            known = new int[edited.get(0).rows()];
            int[] picked = new int[columns.size()];
            for (int row = 0; row < known.length; row++) {
                for (int c = 0; c < picked.length; c++) {
                    picked[c] = given.get(c) ? row : -1;
                }
                known[row] = plan.add(arrays, picked);
            }
            ids.put(edited, known);
        }
        return known;
    }

    boolean renumbers() {
        return renumbers;
    }

    /** Whether as many rows have been written as read, so that an index from the end means what it meant. */
    boolean isInStep() {
        return read == written;
    }

    /** The rows written so far, which a negative index counts back from. */
    int written() {
        return written;
    }

    /** The saved file's index, from 0, at a vertex of an edited mesh. One that is absent or broken stays so. */
    int index(Mesh mesh, int vertex) {
        Attribute attribute = mesh.attribute(semantic, 0);
        if (attribute == null) {
            return Attribute.ABSENT;
        }
        int row = attribute.indices() == null ? vertex : attribute.indices()[vertex];
        return attribute.row(vertex) < 0 ? row : plan.number(Objects.requireNonNull(idsByMesh.get(mesh))[row]);
    }

    /** Passes the next row if it stays just as it is. */
    boolean passes() {
        boolean stays = plan.keeps(read) && plan.variants(read).isEmpty() && deferred.isEmpty() && !isMoved();
        read += stays ? 1 : 0;
        written += stays ? 1 : 0;
        return stays;
    }

    /** The words of the statements that take the place of the next row. */
    List<List<String>> next(List<String> words) {
        List<List<String>> statements = new ArrayList<>();
        if (plan.keeps(read)) {
            statements.add(isMoved() ? withValues(words, RowPlan.valuesOf(columns.get(0), read)) : words);
        }
        for (RowPlan.Variant variant : plan.variants(read)) {
            if (plan.isDeferred(variant)) {
                deferred.put(plan.number(variant), words(words, variant));
            } else {
                statements.add(words(words, variant));
            }
        }
        if (++read == columns.get(0).rows()) {
            statements.addAll(deferred.values());
        }
        written += statements.size();
        return statements;
    }

    private boolean isMoved() {
        return revision.transform() != AssetNode.IDENTITY && semantic != Attribute.Semantic.TEXCOORD;
    }

    private List<String> words(List<String> old, RowPlan.Variant variant) {
        List<String> words = withValues(old, variant.values().get(0));
        for (int c = 1; c < columns.size(); c++) {
            DataArray column = columns.get(c);
            List<Double> values = variant.values().get(c);
            if (!values.equals(RowPlan.valuesOf(column, variant.origin()))) {
                words.subList(3, words.size()).clear();
                values.forEach(value -> words.add(
                        column.storedType().equals(ObjArrays.BYTE_COLORS)
                                ? Integer.toString(Rgb.level(value))
                                : Revision.digits(value, column)));
            }
        }
        return words;
    }

    /** A number that is as it was keeps its spelling. */
    private List<String> withValues(List<String> old, List<Double> values) {
        DataArray array = columns.get(0);
        Vector3d placed = revision.placed(
                semantic, new Vector3d(values.get(0), values.get(1), values.size() > 2 ? values.get(2) : 0));
        List<String> words = new ArrayList<>(old);
        for (int c = 0; c < values.size(); c++) {
            String digits = Revision.digits(placed.get(c), array);
            if (c == words.size()) {
                words.add(digits);
            } else if (!digits.equals(Revision.digits(array.get(read, c), array))) {
                words.set(c, digits);
            }
        }
        return words;
    }
}
