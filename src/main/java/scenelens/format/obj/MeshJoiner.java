package scenelens.format.obj;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import scenelens.scene.Stated;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Gathers each group's corners from the chunks into a mesh: its faces, then its lines, then its points. */
final class MeshJoiner {
    private final List<Chunk> chunks;
    private final ChunkTable table;
    private final ObjArrays arrays;

    /** Primitives {@code from} to {@code to} of one chunk. */
    private record Piece(Corners.Block block, int from, int to) {
        int corners() {
            return block.start(to) - block.start(from);
        }
    }

    MeshJoiner(List<Chunk> chunks, ChunkTable table, ObjArrays arrays) {
        this.chunks = chunks;
        this.table = table;
        this.arrays = arrays;
    }

    List<Mesh> join(List<Group> groups, Progress progress) {
        Parallel.each(chunks.size(), progress.part(0, 0), c -> {
            int[] before = {table.before(Item.POSITION, c), table.before(Item.TEXCOORD, c), table.before(Item.NORMAL, c)
            };
            chunks.get(c).primitives().forEach(block -> block.resolve(before));
        });
        return Parallel.map(groups.size(), progress, i -> mesh(groups.get(i)));
    }

    private Mesh mesh(Group group) {
        List<Piece> all = new ArrayList<>();
        List<PrimitiveSet> sets = new ArrayList<>();
        int corners = 0;
        for (Item item : Item.PRIMITIVES) {
            int count = group.counts[item.primitiveKind()];
            if (count > 0) {
                List<Piece> pieces = pieces(item, group.first[item.primitiveKind()], count);
                PrimitiveSet set = item == Item.POINT
                        ? new PrimitiveSet.Range(Mode.POINTS, corners, count)
                        : runs(item == Item.FACE ? Mode.POLYGON : Mode.LINE_STRIP, corners, pieces, count);
                sets.add(set);
                all.addAll(pieces);
                corners += set.length();
            }
        }
        return new Mesh(
                group.name,
                attributes(all, corners),
                sets,
                group.materials.runs(),
                group.smoothingStated ? group.smoothing.runs() : null,
                group.tags.isEmpty() ? Stated.NONE : new Tags(group.tags));
    }

    private List<Piece> pieces(Item item, int first, int count) {
        List<Piece> pieces = new ArrayList<>();
        for (int next = first; next < first + count; ) {
            int chunk = table.chunkOf(item, next);
            int before = table.before(item, chunk);
            int end = Math.min(first + count, table.before(item, chunk + 1));
            pieces.add(
                    new Piece(chunks.get(chunk).primitives().get(item.primitiveKind()), next - before, end - before));
            next = end;
        }
        return pieces;
    }

    private static PrimitiveSet runs(Mode mode, int first, List<Piece> pieces, int count) {
        int size = pieces.get(0).block.size();
        for (Piece piece : pieces) {
            if (piece.block.ends() != null || piece.block.size() != size) {
                return new PrimitiveSet.Runs(mode, first, starts(pieces, count));
            }
        }
        return PrimitiveSet.Runs.even(mode, first, count, size);
    }

    private static int[] starts(List<Piece> pieces, int count) {
        int[] starts = new int[count + 1];
        int primitive = 0;
        for (Piece piece : pieces) {
            int shift = starts[primitive] - piece.block.start(piece.from);
            for (int p = piece.from + 1; p <= piece.to; p++) {
                starts[++primitive] = shift + piece.block.start(p);
            }
        }
        return starts;
    }

    private List<Attribute> attributes(List<Piece> pieces, int corners) {
        int[] positions = indices(pieces, 0, corners);
        List<Attribute> attributes = new ArrayList<>();
        attributes.add(Attribute.perVertex(Attribute.Semantic.POSITION, arrays.positions(), positions));
        for (int slot = 1; slot < 3; slot++) {
            boolean stated = false;
            boolean samePositions = true;
            for (Piece piece : pieces) {
                stated |= piece.block.indices()[slot] != IndexRun.ABSENT;
                samePositions &= piece.block.indices()[slot] == piece.block.indices()[0];
            }
            if (stated) {
                int[] indices = samePositions ? positions : indices(pieces, slot, corners);
                if (!Corners.allAbsent(indices, corners)) {
                    attributes.add(
                            slot == 1
                                    ? Attribute.perVertex(Attribute.Semantic.TEXCOORD, arrays.texcoords(), indices)
                                    : Attribute.perVertex(Attribute.Semantic.NORMAL, arrays.normals(), indices));
                }
            }
        }
        DataArray colors = arrays.colors();
        if (colors != null
                && Arrays.stream(positions)
                        .anyMatch(row -> row >= 0 && arrays.colored().get(row))) {
            attributes.add(Attribute.perVertex(Attribute.Semantic.COLOR, colors, positions));
        }
        DataArray weights = arrays.weights();
        if (weights != null) {
            attributes.add(Attribute.perVertex(Attribute.Semantic.OTHER, weights, positions));
        }
        return attributes;
    }

    private static int[] indices(List<Piece> pieces, int slot, int corners) {
        int[] joined = new int[corners];
        int at = 0;
        for (Piece piece : pieces) {
            piece.block.indices()[slot].copy(piece.block.start(piece.from), joined, at, piece.corners());
            at += piece.corners();
        }
        return joined;
    }
}
