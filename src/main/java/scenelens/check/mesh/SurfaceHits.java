package scenelens.check.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import org.joml.Vector3d;
import scenelens.check.Fault;
import scenelens.check.Placements;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.util.IntList;
import scenelens.util.Words;

/** Turns marked faces and corners of a {@link Surface} into hits in the numbering of each part's own mesh. */
final class SurfaceHits {
    private final Surface surface;
    private final List<Fault.Hit> hits = new ArrayList<>();

    SurfaceHits(Surface surface) {
        this.surface = surface;
    }

    List<Fault.Hit> toList() {
        return hits;
    }

    void faces(Fault fault, BitSet faces) {
        faces(fault, faces, faces);
    }

    /** Selects {@code faces}, and counts only those among them that are also in {@code counted}. */
    void faces(Fault fault, BitSet faces, BitSet counted) {
        byPart(faces, face -> face, (part, items) -> {
            int[] own = Arrays.stream(items).map(surface::sourceFace).toArray();
            hits.add(fault.hit(
                    Arrays.stream(items).filter(counted::get).count(),
                    Reference.parts(part.path(), Reference.Domain.FACE, own),
                    () -> "face " + own[0] + " of " + Placements.name(part)));
        });
    }

    /** Each corner stands for the edge that starts at it. */
    void edges(Fault fault, BitSet corners) {
        byPart(corners, surface::face, (part, items) -> {
            int[] own = Arrays.stream(items).map(surface::sourceCorner).toArray();
            String from = place(items[0]);
            String to = place(surface.edges().end(items[0]));
            hits.add(fault.hit(
                    own.length,
                    Reference.parts(part.path(), Reference.Domain.EDGE, own),
                    () -> "the edge from " + from + " to " + to + " in " + Placements.name(part)));
        });
    }

    /** Each corner stands for its vertex. */
    void vertices(Fault fault, BitSet corners) {
        byPart(corners, surface::face, (part, items) -> {
            int[] own = Arrays.stream(items).map(surface::sourceVertex).toArray();
            String at = place(items[0]);
            hits.add(fault.hit(
                    own.length,
                    Reference.parts(part.path(), Reference.Domain.VERTEX, own),
                    () -> "the vertex at " + at + " in " + Placements.name(part)));
        });
    }

    private String place(int corner) {
        Vector3d at = surface.position(corner, new Vector3d());
        return "(" + Words.numbers(at.x, at.y, at.z) + ")";
    }

    private void byPart(BitSet marked, IntUnaryOperator faceOf, BiConsumer<Instance, int[]> action) {
        int item = marked.nextSetBit(0);
        while (item >= 0) {
            int part = surface.part(faceOf.applyAsInt(item));
            IntList items = new IntList();
            for (; item >= 0 && surface.part(faceOf.applyAsInt(item)) == part; item = marked.nextSetBit(item + 1)) {
                items.add(item);
            }
            action.accept(surface.parts().get(part), items.toArray());
        }
    }
}
