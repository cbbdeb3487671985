package scenelens.check.cost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.FirstEqual;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.Blocks;
import scenelens.util.Hashing;
import scenelens.util.IntList;
import scenelens.util.LongIntMap;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * Counts the vertices that {@link scenelens.geometry.normals.SharedVertices} would make, without making them: a
 * position once for each set of values that its corners have. Most corners are like the first of their position. The
 * others go into a short chain for that position, and the further ones of a hub into a table by their hashes. Linear time.
 */
final class UploadedVertices {
    private static final int LONGEST_CHAIN = 12;
    private static final int BLOCK = 4096;
    /** Each task goes through all corners for its share of the positions, so only the largest meshes gain by several. */
    private static final int CORNERS_PER_TASK = 8 << 20;

    private static final int MOST_TASKS = 4;

    private final Attribute positions;
    private final Attribute[] splitting;
    private final boolean perVertex;

    /** Null where the rows lie close enough together to serve as they are. */
    private final @Nullable UsedRows used;

    /** The first of this counter's positions. */
    private final int low;

    /** Per position: 0 until it is met, then its one vertex plus one, or once it has several, minus its latest link. */
    private final int[] firsts;

    /** The chains. A link is the place of a row of each splitting attribute, after the position's earlier link or 0. */
    private final IntList vertices = new IntList();

    private final int[] candidate;
    private final LongIntMap further = new LongIntMap();
    private int count;

    private UploadedVertices(Mesh mesh, @Nullable UsedRows used, int low, int high) {
        positions = mesh.positions();
        List<Attribute> found = new ArrayList<>(mesh.attributes());
        found.removeIf(attribute -> !splits(attribute, mesh.positions()));
        splitting = found.toArray(new Attribute[0]);
        found.removeIf(attribute -> attribute.binding() == Attribute.Binding.PER_VERTEX);
        perVertex = found.isEmpty();
        candidate = new int[splitting.length];
        this.used = used;
        this.low = low;
        firsts = new int[high - low];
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
        long corners = 0;
        for (Elements elements : drawn) {
            corners += elements.cornerCount();
        }
        int rows = mesh.positions().array().rows();
        int[] indices = mesh.positions().indices();
        int least = 0;
        int most = rows - 1;
        if (indices != null && indices.length < 3L * rows) {
            Blocks.Range range = Blocks.range(indices);
            least = Math.min(rows, range.least());
            most = Math.max(-1, range.most());
        }
        UsedRows used = ((long) most - least) / 8 > corners ? UsedRows.of(mesh) : null;
        int low = used == null ? Math.max(0, least) : 0;
        long span = used == null ? Math.max(0, Math.min(rows - 1, most) + 1 - low) : used.count();
        if (corners < CORNERS_PER_TASK) {
            return new UploadedVertices(mesh, used, low, low + (int) span).count(drawn, progress);
        }
        int tasks = (int) Math.min(MOST_TASKS, 1 + corners / CORNERS_PER_TASK);
        int[] counts = new int[tasks];
        Parallel.each(
                tasks,
                new Unreported(progress),
                task -> counts[task] = new UploadedVertices(
                                mesh, used, low + (int) (span * task / tasks), low + (int) (span * (task + 1) / tasks))
                        .count(drawn, progress));
        return Arrays.stream(counts).sum();
    }

    private int count(List<Elements> drawn, Progress progress) {
        for (Elements elements : drawn) {
            for (int from = 0; from < elements.count(); from += BLOCK) {
                progress.checkCancelled();
                addElements(elements, from, Math.min(elements.count(), from + BLOCK));
            }
        }
        return count;
    }

    private void addElements(Elements elements, int from, int to) {
        int end = elements.start(to);
        int[] rows = positions.indices();
        int[] others = perVertex && splitting.length == 1 ? splitting[0].indices() : null;
        boolean plain = rows != null
                && others != null
                && used == null
                && elements.isConsecutive()
                && elements.verticesBelow(Math.min(rows.length, others.length));
        for (int corner = elements.start(from); corner < end; corner++) {
            if (plain) {
                int start = elements.vertex(corner);
                corner += takeAlike(
                                Objects.requireNonNull(rows),
                                Objects.requireNonNull(others),
                                start,
                                start + end - corner)
                        - start;
                if (corner == end) {
                    return;
                }
            }
            int vertex = elements.vertex(corner);
            int row = positions.row(vertex);
            int position = row < 0 ? -1 : (used == null ? row : used.id(row)) - low;
            if (position < 0 || position >= firsts.length) {
                continue;
            }
            int first = firsts[position];
            if (perVertex && first == 0) {
                firsts[position] = vertex + 1;
                count++;
            } else if (first <= 0 || !areAlike(first - 1, vertex)) {
                if (first > 0) {
                    firsts[position] = 0;
                    count--;
                    add(position, elements, 0, first - 1);
                }
                add(position, elements, perVertex ? 0 : elements.elementAt(corner), vertex);
            }
        }
    }

    /** The usual case of one further index, in a tight loop. Gives the first vertex that differs from its position's first. */
    private int takeAlike(int[] rows, int[] others, int from, int to) {
        for (int vertex = from; vertex < to; vertex++) {
            int position = rows[vertex] - low;
            if (position >= 0 && position < firsts.length) {
                int first = firsts[position];
                if (first == 0) {
                    firsts[position] = vertex + 1;
                    count++;
                } else if (first < 0 || others[first - 1] != others[vertex]) {
                    return vertex;
                }
            }
        }
        return to;
    }

    private boolean areAlike(int vertex, int other) {
        for (Attribute attribute : splitting) {
            if (!areAlike(attribute, attribute.row(vertex), attribute.row(other))) {
                return false;
            }
        }
        return true;
    }

    private static boolean areAlike(Attribute attribute, int row, int other) {
        return row == other || (row >= 0 && other >= 0 && FirstEqual.sameRow(attribute.array(), row, other));
    }

    private void add(int position, Elements elements, int element, int vertex) {
        for (int a = 0; a < splitting.length; a++) {
            candidate[a] = splitting[a].row(elements, element, vertex);
        }
        int length = 0;
        for (int link = -firsts[position]; link != 0; link = vertices.get(link - 1), length++) {
            if (isCandidate(link)) {
                return;
            }
        }
        if (length < LONGEST_CHAIN) {
            vertices.add(-firsts[position]);
            firsts[position] = -vertices.size();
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
            if (!areAlike(splitting[a], vertices.get(link + a), candidate[a])) {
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
