package scenelens.scene.shape;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import scenelens.util.Blocks;
import scenelens.util.Sorted;

/**
 * A mesh's faces, segments or points as one flat list, whatever modes its sets use. A face is a polygon, or one
 * triangle or quad of a list, strip or fan. Element {@code e} owns the <b>corners</b> {@code start(e)} to {@code
 * start(e + 1) - 1}, and each corner names a vertex. Broken elements keep their place.
 */
public final class Elements {
    /** Which of the three lists. */
    public enum Kind {
        FACE,
        SEGMENT,
        POINT
    }

    private static final int[] NONE = {};
    private static final int[] NONE_STARTS = {0};
    private static final int MOST_SHARED = 256;
    /** The empty lists of small meshes with one set, by its number of primitives, in which alone they differ. */
    private static final AtomicReferenceArray<@Nullable Elements> SHARED_EMPTY =
            new AtomicReferenceArray<>(MOST_SHARED);

    private final int count;
    /** Null where every element has {@link #uniformSize} corners. */
    private final int @Nullable [] starts;

    private final int uniformSize;
    /** Null where corner c is vertex {@code firstVertex + c}. */
    private final int @Nullable [] vertices;

    private final int firstVertex;
    /** Null where each element is a primitive of its own. */
    private final int @Nullable [] primitives;

    /** Null where there is no set of this kind. */
    private final int @Nullable [] setFirstElement;

    private final int[] setFirstPrimitive;
    /** A bit for each kind that any of the mesh's sets has. */
    private final int kinds;

    static Elements faces(List<PrimitiveSet> sets) {
        return new Elements(sets, Kind.FACE);
    }

    /** Another kind of the same sets. Most meshes have none of it, which then costs no pass over their sets. */
    Elements sibling(List<PrimitiveSet> sets, Kind kind) {
        if (hasSetsOf(kind)) {
            return new Elements(sets, kind);
        } else if (sets.size() != 1 || setFirstPrimitive[1] >= MOST_SHARED) {
            return new Elements(setFirstPrimitive);
        }
        Elements empty = SHARED_EMPTY.get(setFirstPrimitive[1]);
        if (empty == null) {
            empty = new Elements(setFirstPrimitive);
            SHARED_EMPTY.set(setFirstPrimitive[1], empty);
        }
        return empty;
    }

    private boolean hasSetsOf(Kind kind) {
        return (kinds & 1 << kind.ordinal()) != 0;
    }

    /** An empty list. */
    private Elements(int[] setFirstPrimitive) {
        this.setFirstPrimitive = setFirstPrimitive;
        setFirstElement = null;
        kinds = 0;
        count = 0;
        uniformSize = 0;
        starts = NONE_STARTS;
        vertices = NONE;
        firstVertex = 0;
        primitives = NONE;
    }

    private Elements(List<PrimitiveSet> sets, Kind kind) {
        setFirstElement = new int[sets.size() + 1];
        setFirstPrimitive = new int[sets.size() + 1];
        Census census = new Census();
        int found = 0;
        for (int s = 0; s < sets.size(); s++) {
            PrimitiveSet set = sets.get(s);
            found |= 1 << set.mode().kind().ordinal();
            if (set.mode().kind() == kind) {
                census.add(set);
            }
            setFirstElement[s + 1] = Math.toIntExact(census.elements);
            setFirstPrimitive[s + 1] = setFirstPrimitive[s] + set.primitiveCount();
        }
        kinds = found;
        count = (int) census.elements;
        uniformSize = census.smallest == census.largest ? census.largest : 0;
        PrimitiveSet only = census.sets == 1 && census.inOrder ? census.last : null;
        if (only != null) {
            // One list of triangles, quads or polygons is already this table.
            starts = uniformSize == 0 && only instanceof PrimitiveSet.Runs runs ? runs.starts() : null;
            vertices = only instanceof PrimitiveSet.Indexed indexed ? indexed.indices() : null;
            firstVertex = vertices == null ? only.vertex(0) : 0;
            primitives = null;
        } else {
            starts = uniformSize == 0 ? new int[count + 1] : null;
            vertices = new int[Math.toIntExact(census.corners)];
            firstVertex = 0;
            primitives = new int[count];
            expand(sets, kind, starts, vertices, primitives);
        }
    }

    private static void expand(
            List<PrimitiveSet> sets, Kind kind, int @Nullable [] starts, int[] vertices, int[] primitives) {
        int element = 0;
        int corner = 0;
        int primitive = 0;
        for (PrimitiveSet set : sets) {
            Mode mode = set.mode();
            if (mode.kind() != kind) {
                primitive += set.primitiveCount();
                continue;
            }
            for (int run = 0; run < set.runCount(); run++) {
                int start = set.runStart(run);
                int length = set.runLength(run);
                int size = mode.corners(length);
                for (int e = 0, n = mode.elements(length); e < n; e++) {
                    for (int c = 0; c < size; c++) {
                        vertices[corner++] = set.vertex(start + mode.offset(length, e, c));
                    }
                    primitives[element++] = mode.listSize() == 0 ? primitive : primitive + e;
                    if (starts != null) {
                        starts[element] = corner;
                    }
                }
                primitive += mode.primitives(length);
            }
        }
    }

    public int count() {
        return count;
    }

    /** The element's first corner; {@code count()} gives the number of corners. */
    public int start(int element) {
        return starts == null ? element * uniformSize : starts[element];
    }

    public int size(int element) {
        return starts == null ? uniformSize : starts[element + 1] - starts[element];
    }

    public int cornerCount() {
        return start(count);
    }

    /** The corner count that all elements share, or 0. */
    public int uniformSize() {
        return uniformSize;
    }

    public int vertex(int corner) {
        return vertices == null ? firstVertex + corner : vertices[corner];
    }

    /** Whether each corner's vertex is the one after the previous corner's. */
    public boolean isConsecutive() {
        return vertices == null;
    }

    /** Copies the vertices of {@code n} corners; for hot loops. */
    public void vertices(int firstCorner, int n, int[] into) {
        if (vertices != null) {
            System.arraycopy(vertices, firstCorner, into, 0, n);
            return;
        }
        for (int i = 0; i < n; i++) {
            into[i] = firstVertex + firstCorner + i;
        }
    }

    /** Whether every corner's vertex is from 0 to {@code limit - 1}. */
    public boolean verticesBelow(int limit) {
        return vertices == null
                ? firstVertex >= 0 && (long) firstVertex + cornerCount() <= limit
                : Blocks.within(vertices, 0, limit);
    }

    /** The element that owns a corner. */
    public int elementAt(int corner) {
        return starts == null ? corner / uniformSize : Sorted.floor(starts, corner);
    }

    /** The corner after this one in its element; the first follows the last. */
    public int nextCorner(int corner) {
        int element = elementAt(corner);
        return corner + 1 == start(element + 1) ? start(element) : corner + 1;
    }

    /** The index of the primitive set that draws the element. */
    public int set(int element) {
        return setFirstElement == null ? setFirstPrimitive.length - 1 : Sorted.floor(setFirstElement, element);
    }

    /** The first element of a set; the number of sets gives {@code count()}. */
    public int firstOfSet(int set) {
        return setFirstElement == null ? 0 : setFirstElement[set];
    }

    /** The number of a set's first primitive; the number of sets gives the mesh's primitive count. */
    public int firstPrimitiveOfSet(int set) {
        return setFirstPrimitive[set];
    }

    /** The mesh-wide number of the primitive that the element is, or is part of. */
    public int primitive(int element) {
        return primitives == null ? setFirstPrimitive[set(element)] + element : primitives[element];
    }

    /** The first element whose primitive is {@code primitive} or a later one, or {@code count()}. */
    public int firstOfPrimitive(int primitive) {
        if (primitives != null) {
            return Sorted.floor(primitives, primitive - 1) + 1;
        }
        return Math.max(0, Math.min(count, primitive - primitive(0)));
    }

    /** What the sets of one kind add up to. */
    private static final class Census {
        long elements;
        long corners;
        int sets;
        int smallest = Integer.MAX_VALUE;
        int largest;
        /** Whether the corners are the sets' vertices, one for one. */
        boolean inOrder = true;

        @Nullable
        PrimitiveSet last;

        void add(PrimitiveSet set) {
            Mode mode = set.mode();
            long cornersBefore = corners;
            boolean emptyRun = false;
            for (int run = 0, runs = set.runCount(), alike; run < runs; run += alike) {
                int length = set.runLength(run);
                alike = set instanceof PrimitiveSet.Runs many ? many.equalRuns(run) : 1;
                long n = (long) alike * mode.elements(length);
                int size = mode.corners(length);
                emptyRun |= n == 0;
                if (n > 0) {
                    elements += n;
                    corners += n * size;
                    smallest = Math.min(smallest, size);
                    largest = Math.max(largest, size);
                }
            }
            boolean list = mode.listSize() > 0 || mode == Mode.POLYGON;
            inOrder &= list && !emptyRun && set.length() > 0 && corners - cornersBefore == set.length();
            sets++;
            last = set;
        }
    }
}
