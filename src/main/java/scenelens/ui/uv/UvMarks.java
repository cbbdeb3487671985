package scenelens.ui.uv;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Bounds;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;

/** What a selection means for some faces in UV space: whole faces, and corners that stand for a vertex or an edge. */
final class UvMarks {
    final BitSet faces = new BitSet();
    final BitSet vertices = new BitSet();
    final BitSet edges = new BitSet();

    private final UvFaces part;
    private final Elements all;

    UvMarks(UvFaces part, @Nullable Reference selected) {
        this.part = part;
        this.all = part.mesh().faces();
        mark(selected);
    }

    boolean isEmpty() {
        return faces.isEmpty() && vertices.isEmpty() && edges.isEmpty();
    }

    /** Adds the marked faces, and those around marked corners. */
    void addTo(Bounds.Builder bounds) {
        IntStream.concat(
                        faces.stream(),
                        IntStream.concat(vertices.stream(), edges.stream()).map(all::elementAt))
                .forEach(face -> part.addTo(bounds, face));
    }

    private void mark(@Nullable Reference selected) {
        if (selected instanceof Reference.ToMany many) {
            many.all().forEach(this::mark);
        } else if (selected instanceof Reference.ToParts parts
                && part.placed().asset().shape(parts.path()) == part.mesh()) {
            markParts(parts.domain(), asSet(parts.indices()));
        } else if (selected instanceof Reference.ToRows rows) {
            DataArray array = part.placed().asset().arrays().get(rows.array());
            BitSet chosen = asSet(rows.rows());
            part.mesh().attributes().stream()
                    .filter(attribute -> attribute.array() == array)
                    .forEach(attribute -> markCorners(vertices, corner -> {
                        int row = attribute.row(all, all.elementAt(corner), all.vertex(corner));
                        return row >= 0 && chosen.get(row);
                    }));
        }
    }

    private void markParts(Reference.Domain domain, BitSet chosen) {
        switch (domain) {
            case FACE -> markFaces(chosen::get);
            case PRIMITIVE -> markFaces(face -> chosen.get(all.primitive(face)));
            case PRIMITIVE_SET -> markFaces(face -> chosen.get(all.set(face)));
            case VERTEX -> markCorners(vertices, corner -> all.vertex(corner) >= 0 && chosen.get(all.vertex(corner)));
            case EDGE -> markCorners(edges, chosen::get);
            default -> {}
        }
    }

    private void markFaces(IntPredicate chosen) {
        part.faces().stream().filter(chosen).forEach(faces::set);
    }

    private void markCorners(BitSet marks, IntPredicate chosen) {
        part.faces().stream().forEach(face -> {
            for (int corner = all.start(face); corner < all.start(face + 1); corner++) {
                if (chosen.test(corner)) {
                    marks.set(corner);
                }
            }
        });
    }

    private static BitSet asSet(Reference.Indices indices) {
        BitSet set = new BitSet();
        Arrays.stream(indices.values()).forEach(set::set);
        return set;
    }
}
