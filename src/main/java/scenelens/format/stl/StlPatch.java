package scenelens.format.stl;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import scenelens.format.io.TextScanner;
import scenelens.format.save.NotPatchableException;
import scenelens.format.save.Patch;
import scenelens.format.save.Revision;
import scenelens.format.save.Successors;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** Drops the facets of an STL that an edit removes, and rewrites the normals and corners that it changes. */
final class StlPatch {
    private final Revision revision;
    private final Patch patch;
    private final Progress progress;
    private final Iterator<Mesh> solids;
    private Mesh old;
    private Successors successors;
    private int facet = -1;

    StlPatch(Revision revision, Patch patch, Progress progress) throws NotPatchableException {
        this.revision = revision;
        this.patch = patch;
        this.progress = progress;
        revision.requireUpright();
        solids = revision.before().meshes().iterator();
        if (!solids.hasNext()) {
            throw new NotPatchableException("it has no facets");
        }
        old = solids.next();
        successors = new Successors(old, revision.now(old));
    }

    void binary() throws IOException {
        int count = old.primitiveCount();
        patch.replace(
                StlReader.HEADER_BYTES,
                StlReader.FIRST_FACET,
                ByteBuffer.allocate(Integer.BYTES)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(successors.count(0, count))
                        .array());
        for (int i = 0; i < count; i++) {
            progress.step(i, count);
            long from = StlReader.FIRST_FACET + (long) i * StlReader.FACET_BYTES;
            List<Vector3d> now = next();
            if (now.isEmpty()) {
                patch.replace(from, from + StlReader.FACET_BYTES, "");
            } else if (!now.equals(asRead())) {
                ByteBuffer values = ByteBuffer.allocate(StlReader.FACET_BYTES - Short.BYTES);
                values.order(ByteOrder.LITTLE_ENDIAN);
                now.forEach(vector -> values.putFloat((float) vector.x)
                        .putFloat((float) vector.y)
                        .putFloat((float) vector.z));
                patch.replace(from, from + values.limit(), values.array());
            }
        }
    }

    void text() throws IOException {
        TextScanner in = new TextScanner(patch.source(), revision.reading(progress));
        // Where the numbers of the normal and of the corners start and end.
        long[] spans = new long[8];
        int corners = 0;
        long start = 0;
        for (long lastEnd = 0; in.toWord(); lastEnd = in.position()) {
            String word = in.word().toLowerCase(Locale.ROOT);
            if (corners == 3 && (word.equals("endfacet") || word.equals("facet") || word.equals("endsolid"))) {
                facet(start, word.equals("endfacet") ? in.position() : lastEnd, spans);
                corners = 0;
            }
            if (word.endsWith("solid")) {
                in.rest();
            } else if (word.equals("facet")) {
                start = lastEnd;
                spans[0] = in.position();
                spans[1] = in.position();
            } else if (word.equals("normal") || word.equals("vertex")) {
                int slot = word.equals("normal") ? 0 : 2 * ++corners;
                in.toWordInLine();
                spans[slot] = in.position();
                IntStream.range(0, 3).forEach(unused -> in.word());
                spans[slot + 1] = in.position();
            }
        }
    }

    /** A corner that only changes its place in the facet keeps its spelling. */
    private void facet(long from, long to, long[] spans) throws IOException {
        List<Vector3d> now = next();
        List<Vector3d> was = asRead();
        if (now.isEmpty()) {
            patch.replace(from, to, "");
        }
        for (int k = 0; k < now.size(); k++) {
            Vector3d vector = now.get(k);
            int same = k == 0 ? 0 : was.subList(1, was.size()).indexOf(vector) + 1;
            if (!vector.equals(was.get(k)) && spans[2 * k] < spans[2 * k + 1]) {
                patch.replace(
                        spans[2 * k],
                        spans[2 * k + 1],
                        same > 0
                                ? patch.chars(spans[2 * same], spans[2 * same + 1])
                                : IntStream.range(0, 3)
                                        .mapToObj(c -> Revision.digits(
                                                vector.get(c), old.positions().array()))
                                        .collect(Collectors.joining(" ")));
            }
        }
    }

    /** Moves to the file's next facet, and gives its new normal and corners; none if it is gone. */
    private List<Vector3d> next() throws NotPatchableException {
        if (++facet == old.primitiveCount()) {
            old = solids.next();
            successors = new Successors(old, revision.now(old));
            facet = 0;
        }
        List<Successors.Successor> found = successors.of(facet);
        Mesh now = revision.now(old);
        if (now == null || found.isEmpty()) {
            return List.of();
        } else if (found.size() > 1 || now.positions().indices() == null) {
            throw new NotPatchableException("its facets would come in another order");
        }
        List<Vector3d> vectors =
                vectors(now, found.get(0).primitive(), found.get(0).vertices());
        IntStream.range(0, vectors.size())
                .forEach(k -> revision.placed(
                        k == 0 ? Attribute.Semantic.NORMAL : Attribute.Semantic.POSITION, vectors.get(k)));
        return vectors;
    }

    private List<Vector3d> asRead() {
        return vectors(old, facet, new int[] {3 * facet, 3 * facet + 1, 3 * facet + 2});
    }

    private static List<Vector3d> vectors(Mesh mesh, int primitive, int[] vertices) {
        Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
        Vector3d normal =
                normals == null ? new Vector3d() : normals.array().get(normals.row(primitive), new Vector3d());
        return Stream.concat(Stream.of(normal), Arrays.stream(vertices).mapToObj(vertex -> mesh.positions()
                        .array()
                        .get(mesh.positions().row(vertex), new Vector3d())))
                .toList();
    }
}
