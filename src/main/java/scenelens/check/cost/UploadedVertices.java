package scenelens.check.cost;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.FirstEqual;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.Hashing;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Progress;

/**
 * Counts the vertices that {@link scenelens.geometry.normals.SharedVertices} would make, without making them: a
 * position once for each set of values that its corners have. Each position keeps a short chain of the corners seen so
 * far; the further ones of a hub go into a table by their hashes. Linear time.
 */
final class UploadedVertices {
    private static final int LONGEST_CHAIN = 12;
    private static final int BLOCK = 4096;

    private final Mesh mesh;
    private final Attribute[] splitting;
    private final boolean perVertex;

    /** Null where the position array is short enough for its rows to serve. */
    private final @Nullable UsedRows used;

    /** Per position, its latest vertex plus one. */
    private final int[] heads;

    /** Per vertex: the earlier vertex of its position plus one, and then a row of each splitting attribute. */
    private final IntList vertices = new IntList();

    private final int[] candidate;
    private final LongIntMap further = new LongIntMap();
    private int count;

    private UploadedVertices(Mesh mesh, List<Elements> drawn) {
        this.mesh = mesh;
        Attribute positions = mesh.positions();
        List<Attribute> found = new ArrayList<>(mesh.attributes());
        found.removeIf(attribute -> !splits(attribute, positions));
        splitting = found.toArray(new Attribute[0]);
        found.removeIf(attribute -> attribute.binding() == Attribute.Binding.PER_VERTEX);
        perVertex = found.isEmpty();
        long corners = 0;
        for (Elements elements : drawn) {
            corners += elements.cornerCount();
        }
        candidate = new int[splitting.length];
        used = positions.array().rows() / 8 > corners ? UsedRows.of(mesh) : null;
        heads = new int[used == null ? positions.array().rows() : used.count()];
    }

    /** Whether the arrays can be uploaded as they are, with the rows that nothing uses. */
    static boolean isAsStored(Mesh mesh) {
        for (Attribute attribute : mesh.attributes()) {
            if (varies(attribute)
                    && (attribute.binding() != Attribute.Binding.PER_VERTEX || attribute.indices() != null)) {
                return false;
            }
        }
        return true;
    }

    static boolean varies(Attribute attribute) {
        return attribute.binding() != Attribute.Binding.OFF && attribute.binding() != Attribute.Binding.OVERALL;
    }

    private static boolean splits(Attribute attribute, Attribute positions) {
        return attribute != positions && varies(attribute) && !attribute.follows(positions);
    }

    /** For a mesh that is not {@link #isAsStored}. */
    static int of(Mesh mesh, List<Elements> drawn, Progress progress) {
        UploadedVertices counter = new UploadedVertices(mesh, drawn);
        for (Elements elements : drawn) {
            for (int from = 0; from < elements.count(); from += BLOCK) {
                progress.checkCancelled();
                counter.addElements(elements, from, Math.min(elements.count(), from + BLOCK));
            }
        }
        return counter.count;
    }

    private void addElements(Elements elements, int from, int to) {
        Attribute positions = mesh.positions();
        for (int corner = elements.start(from), end = elements.start(to); corner < end; corner++) {
            int vertex = elements.vertex(corner);
            int row = positions.row(vertex);
            if (row < 0) {
                continue;
            }
            int position = id(row);
            int link = heads[position];
            if (link == 0 || !perVertex || !hasRowsOf(link, vertex)) {
                int element = perVertex ? 0 : elements.elementAt(corner);
                for (int a = 0; a < splitting.length; a++) {
                    candidate[a] = splitting[a].row(elements, element, vertex);
                }
                addCandidate(position);
            }
        }
    }

    /** Most corners repeat the latest vertex of their position. */
    private boolean hasRowsOf(int link, int vertex) {
        for (int a = 0; a < splitting.length; a++) {
            if (vertices.get(link + a) != splitting[a].row(vertex)) {
                return false;
            }
        }
        return true;
    }

    private int id(int row) {
        return used == null ? row : used.id(row);
    }

    private void addCandidate(int position) {
        int length = 0;
        for (int link = heads[position]; link != 0; link = vertices.get(link - 1), length++) {
            if (isCandidate(link)) {
                return;
            }
        }
        if (length < LONGEST_CHAIN) {
            vertices.add(heads[position]);
            heads[position] = vertices.size();
            for (int row : candidate) {
                vertices.add(row);
            }
            count++;
        } else if (further.putIfAbsent(hashOfCandidate(position), count) == count) {
            count++;
        }
    }

    private boolean isCandidate(int link) {
        for (int a = 0; a < splitting.length; a++) {
            int row = vertices.get(link + a);
            if (row != candidate[a]
                    && (row < 0 || candidate[a] < 0 || !FirstEqual.sameRow(splitting[a].array(), row, candidate[a]))) {
                return false;
            }
        }
        return true;
    }

    private long hashOfCandidate(int position) {
        long hash = Hashing.mix(position);
        for (int a = 0; a < splitting.length; a++) {
            hash = Hashing.mix(hash ^ (candidate[a] < 0 ? 1 : FirstEqual.hashRow(splitting[a].array(), candidate[a])));
        }
        return hash;
    }
}
