package scenelens.format.ply;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.format.Formats;
import scenelens.format.io.WriteContext;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Revision;
import scenelens.format.save.RowPlan;
import scenelens.format.save.Saver;
import scenelens.format.save.Successors;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;

/** What an edit of a PLY's mesh makes of each row of its vertices, faces and edges. */
final class MeshRows {
    private final Header header;
    private final Revision revision;
    private final Mesh old;
    private final Mesh now;
    private final List<StoredAs.Columns> stored;
    /** The attributes that the vertex element holds, by their place in the mesh. */
    private final List<Integer> ofVertex;

    private final RowPlan plan;
    private final Successors successors;
    /** Per vertex of the edited mesh, the plan's id. */
    private final int[] ids;

    private final SortedMap<Integer, List<List<String>>> deferred = new TreeMap<>();

    MeshRows(Header header, Mesh old, Revision revision, WriteContext context) throws IOException {
        this.header = header;
        this.revision = revision;
        this.old = old;
        stored = ((StoredAs) old.stated()).attributes();
        now = patchable(old, revision);
        ofVertex = IntStream.range(0, stored.size())
                .filter(a -> stored.get(a).element().equals(stored.get(0).element()))
                .boxed()
                .toList();
        plan = new RowPlan(arrays(old));
        successors = new Successors(old, now);
        ids = planVertices();
        if (plan.renumbers()) {
            Saver.beforeRenumbering(
                    header.elements().stream()
                            .filter(element -> !Header.isDrawn(element.name())
                                    && element.count() > 0
                                    && element.fields().stream()
                                            .anyMatch(field -> field.type().isWhole() && field.type().bytes > 1))
                            .map(element -> "the element " + Words.quoted(element.name()))
                            .toList(),
                    context);
        }
    }

    private static Mesh patchable(Mesh old, Revision revision) throws NotPatchableException {
        Mesh now = revision.now(old);
        revision.requireUpright();
        if (Formats.unreadPart(revision.before()).isPresent()) {
            throw new NotPatchableException("it is damaged");
        } else if (now == null) {
            throw new NotPatchableException("nothing is left of its mesh");
        } else if (now != old && old.sets().stream().anyMatch(set -> set.mode() == Mode.TRIANGLE_STRIP)) {
            throw new NotPatchableException("its faces are stored as strips");
        } else if (!old.attributes().stream()
                .map(Attribute::binding)
                .toList()
                .equals(now.attributes().stream().map(Attribute::binding).toList())) {
            throw new NotPatchableException("its faces' values would have to move to their vertices");
        }
        return now;
    }

    private List<DataArray> arrays(Mesh mesh) {
        return ofVertex.stream().map(a -> mesh.attributes().get(a).array()).toList();
    }

    /** A position that no corner uses is kept too, unless the edit took it out. */
    private int[] planVertices() throws NotPatchableException {
        List<DataArray> arrays = arrays(now);
        int[] planned = new int[now.positions().length()];
        int[] picked = new int[arrays.size()];
        BitSet used = new BitSet();
        for (int vertex = 0; vertex < planned.length; vertex++) {
            for (int c = 0; c < picked.length; c++) {
                picked[c] = now.attributes().get(ofVertex.get(c)).row(vertex);
            }
            planned[vertex] = picked[0] < 0 ? -1 : plan.add(arrays, picked);
            if (picked[0] >= 0) {
                used.set(picked[0]);
            }
        }
        Arrays.fill(picked, -1);
        for (picked[0] = used.nextClearBit(0);
                picked[0] < arrays.get(0).rows();
                picked[0] = used.nextClearBit(picked[0] + 1)) {
            plan.add(arrays, picked);
        }
        plan.finish(true);
        return planned;
    }

    private boolean is(Header.Element element, String name) {
        return header.elements().stream()
                        .filter(other -> other.name().equalsIgnoreCase(name))
                        .findFirst()
                        .orElse(null)
                == element;
    }

    /** The number of the primitive that the element's first row is; -1 if its rows are none. */
    private int firstPrimitive(Header.Element element) {
        Mode mode = is(element, "face") ? Mode.POLYGON : is(element, "edge") ? Mode.LINES : null;
        return IntStream.range(0, old.sets().size())
                .filter(s -> old.sets().get(s).mode() == mode)
                .map(old.faces()::firstPrimitiveOfSet)
                .findFirst()
                .orElse(-1);
    }

    long count(Header.Element element) {
        int first = firstPrimitive(element);
        return is(element, "vertex")
                ? plan.count()
                : first < 0 ? element.count() : successors.count(first, first + (int) element.count());
    }

    /** The rows that take the place of one. */
    List<List<List<String>>> rows(Header.Element element, int number, List<List<String>> row, RowCells cells)
            throws NotPatchableException {
        if (is(element, "vertex")) {
            return vertices(element, number, row, cells);
        }
        int first = firstPrimitive(element);
        if (first < 0) {
            return List.of(row);
        }
        List<List<List<String>>> rows = new ArrayList<>();
        for (Successors.Successor successor : successors.of(first + number)) {
            List<List<String>> changed = new ArrayList<>(row);
            if (is(element, "face")) {
                face(element, number, successor, changed, cells);
            } else {
                for (int end = 0; end < 2; end++) {
                    int field = element.indexOf("vertex" + (end + 1));
                    changed.set(
                            field,
                            List.of(index(
                                    successor.vertices()[end], element.fields().get(field), cells)));
                }
            }
            rows.add(changed);
        }
        return rows;
    }

    private List<List<List<String>>> vertices(
            Header.Element element, int number, List<List<String>> row, RowCells cells) {
        List<List<List<String>>> rows = new ArrayList<>();
        if (plan.keeps(number)) {
            List<List<String>> changed = new ArrayList<>(row);
            if (revision.transform() != AssetNode.IDENTITY) {
                ofVertex.forEach(a -> put(
                        element,
                        a,
                        number,
                        RowPlan.valuesOf(old.attributes().get(a).array(), number),
                        changed,
                        cells));
            }
            rows.add(changed);
        }
        for (RowPlan.Variant variant : plan.variants(number)) {
            List<List<String>> changed = new ArrayList<>(row);
            for (int c = 0; c < ofVertex.size(); c++) {
                put(element, ofVertex.get(c), number, variant.values().get(c), changed, cells);
            }
            if (plan.isDeferred(variant)) {
                deferred.put(plan.number(variant), changed);
            } else {
                rows.add(changed);
            }
        }
        if (number == element.count() - 1) {
            rows.addAll(deferred.values());
        }
        return rows;
    }

    private void face(
            Header.Element element, int number, Successors.Successor successor, List<List<String>> row, RowCells cells)
            throws NotPatchableException {
        int indices = element.indexOf(PlyAssembler.INDEX_NAMES);
        int corners = row.get(indices).size();
        for (int f = 0; f < row.size(); f++) {
            List<String> list = row.get(f);
            if (f != indices
                    && element.fields().get(f).countType() != null
                    && !list.isEmpty()
                    && corners > 0
                    && list.size() % corners == 0) {
                // Such a list, like MeshLab's UVs, has values for each corner, and they go where the corner goes.
                int each = list.size() / corners;
                List<String> moved = new ArrayList<>();
                for (int vertex : successor.vertices()) {
                    int corner = oldCorner(number, vertex, moved.size() / each);
                    moved.addAll(list.subList(corner * each, (corner + 1) * each));
                }
                row.set(f, moved);
            }
        }
        row.set(
                indices,
                Arrays.stream(successor.vertices())
                        .mapToObj(vertex -> index(vertex, element.fields().get(indices), cells))
                        .toList());
        for (int a = 0; a < stored.size(); a++) {
            Attribute attribute = now.attributes().get(a);
            if (attribute.binding() == Attribute.Binding.PER_PRIMITIVE && attribute.row(successor.primitive()) >= 0) {
                put(
                        element,
                        a,
                        number,
                        RowPlan.valuesOf(attribute.array(), attribute.row(successor.primitive())),
                        row,
                        cells);
            }
        }
    }

    /** The corner of a face as it was read that lies where a vertex of the edited mesh does; {@code likely} if that does. */
    private int oldCorner(int face, int vertex, int likely) throws NotPatchableException {
        PrimitiveSet faces = old.sets().get(0);
        int position = now.positions().row(vertex);
        for (int k = 0, size = faces.runLength(face); k < size; k++) {
            int corner = (likely + k) % size;
            int was = old.positions().row(faces.runStart(face) + corner);
            if (was < 0 || position < 0
                    ? was == position
                    : now.positions().array().sameRow(position, old.positions().array(), was)) {
                return corner;
            }
        }
        throw new NotPatchableException("its faces have values for each corner, which cannot follow this edit");
    }

    private String index(int vertex, Header.Field field, RowCells cells) {
        boolean known = vertex >= 0 && vertex < ids.length && ids[vertex] >= 0;
        int[] stated = now.positions().indices();
        return cells.cell(field.type(), known ? plan.number(ids[vertex]) : stated == null ? vertex : stated[vertex]);
    }

    /** Sets those of an attribute's cells whose numbers differ from the ones that were read. */
    private void put(
            Header.Element element,
            int attribute,
            int number,
            List<Double> values,
            List<List<String>> row,
            RowCells cells) {
        Attribute asRead = old.attributes().get(attribute);
        StoredAs.Columns columns = stored.get(attribute);
        Vector3d placed = values.size() == 3
                ? revision.placed(asRead.semantic(), new Vector3d(values.get(0), values.get(1), values.get(2)))
                : null;
        for (int c = 0; c < values.size(); c++) {
            Header.Field field = columns.fields().get(c);
            String cell = cells.cell(field.type(), (placed == null ? values.get(c) : placed.get(c)) * columns.unit());
            if (!cell.equals(cells.cell(field.type(), asRead.array().get(number, c) * columns.unit()))) {
                row.set(element.fields().indexOf(field), List.of(cell));
            }
        }
    }
}
