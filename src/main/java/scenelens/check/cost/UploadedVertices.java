package scenelens.check.cost;

import java.util.Arrays;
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
    private static final int CANCEL_MASK = 0xFFFF;

    private final Mesh mesh;
    private final Attribute[] splitting;

    /** Null where the position array is short enough for its rows to serve. */
    private final @Nullable UsedRows used;

    /** Per position, its latest vertex plus one. */
    private final int[] heads;

    /** Per vertex: the earlier vertex of its position plus one, and then a row of each splitting attribute. */
    private final IntList vertices = new IntList();

    private final int[] candidate;
    private final LongIntMap further = new LongIntMap();
    private int count;

    private UploadedVertices(Mesh mesh, long corners) {
        this.mesh = mesh;
        Attribute positions = mesh.positions();
        splitting = mesh.attributes().stream()
                .filter(attribute -> splits(attribute, positions))
                .toArray(Attribute[]::new);
        candidate = new int[splitting.length];
        used = positions.array().rows() / 8 > corners ? UsedRows.of(mesh) : null;
        heads = new int[used == null ? positions.array().rows() : used.count()];
    }

    /** Whether the arrays can be uploaded as they are, with the rows that nothing uses. */
    static boolean isAsStored(Mesh mesh) {
        return mesh.attributes().stream()
                .allMatch(attribute -> !varies(attribute)
                        || (attribute.binding() == Attribute.Binding.PER_VERTEX && attribute.indices() == null));
    }

    static boolean varies(Attribute attribute) {
        return attribute.binding() != Attribute.Binding.OFF && attribute.binding() != Attribute.Binding.OVERALL;
    }

    private static boolean splits(Attribute attribute, Attribute positions) {
        return attribute != positions && varies(attribute) && !attribute.follows(positions);
    }

    static int of(Mesh mesh, Progress progress) {
        if (isAsStored(mesh)) {
            return mesh.positions().length();
        }
        List<Elements> all =
                Arrays.stream(Elements.Kind.values()).map(mesh::elements).toList();
        UploadedVertices counter = new UploadedVertices(
                mesh, all.stream().mapToLong(Elements::cornerCount).sum());
        for (Elements elements : all) {
            if (counter.splitting.length == 0) {
                counter.addPositions(elements);
            } else {
                counter.addCorners(elements, progress);
            }
        }
        return counter.count;
    }

    private void addPositions(Elements elements) {
        Attribute positions = mesh.positions();
        for (int corner = 0, end = elements.cornerCount(); corner < end; corner++) {
            int row = positions.row(elements.vertex(corner));
            if (row >= 0 && heads[id(row)] == 0) {
                heads[id(row)] = ++count;
            }
        }
    }

    private void addCorners(Elements elements, Progress progress) {
        for (int element = 0; element < elements.count(); element++) {
            if ((element & CANCEL_MASK) == 0) {
                progress.checkCancelled();
            }
            addCorners(elements, element);
        }
    }

    private void addCorners(Elements elements, int element) {
        for (int corner = elements.start(element), end = elements.start(element + 1); corner < end; corner++) {
            int vertex = elements.vertex(corner);
            int row = mesh.positions().row(vertex);
            if (row >= 0) {
                for (int a = 0; a < splitting.length; a++) {
                    candidate[a] = splitting[a].row(elements, element, vertex);
                }
                addCandidate(id(row));
            }
        }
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
