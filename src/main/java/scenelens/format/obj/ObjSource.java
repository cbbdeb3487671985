package scenelens.format.obj;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.LineFinder;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Rereading;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.IntList;
import scenelens.util.Sorted;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** Leads between an OBJ's items and its lines. It keeps a few counts per chunk, and parses one chunk again on demand. */
final class ObjSource implements SourceIndex {
    private final Rereading file;
    private final ChunkTable table;
    private final AssetNode root;
    private final List<Group> groups;
    private final Lazy<Map<NodePath, Place>> places = new Lazy<>();
    private final List<Item> arrayItems;
    private final Map<Integer, Long> materialUses;

    private int tracedChunk = -1;
    private List<IntList> trace = List.of();

    /**
     * Makes the index.
     *
     * @param arrayItems per array of the asset, the statement that its rows come from
     * @param materialUses per material, the line of its first {@code usemtl}
     */
    ObjSource(
            Rereading file,
            ChunkTable table,
            AssetNode root,
            List<Group> groups,
            List<Item> arrayItems,
            Map<Integer, Long> materialUses) {
        this.file = file;
        this.table = table;
        this.root = root;
        this.groups = groups;
        this.arrayItems = arrayItems;
        this.materialUses = materialUses;
    }

    /** A node and the group that it came from. */
    private record Place(AssetNode node, Group group) {}

    /** In the file's order. */
    private Map<NodePath, Place> places() {
        return places.get(() -> {
            Map<NodePath, Place> found = new LinkedHashMap<>();
            collect(root, NodePath.ROOT, found);
            return found;
        });
    }

    private void collect(AssetNode node, NodePath path, Map<NodePath, Place> found) {
        found.put(path, new Place(node, groups.get(found.size())));
        for (int i = 0; i < node.children().size(); i++) {
            collect(node.children().get(i), path.down(node.childId(i)), found);
        }
    }

    @Override
    public long line(Reference reference) {
        return reference.accept(new LineFinder() {
            @Override
            public Long node(Reference.ToNode to) {
                return groupLine(to.path());
            }

            @Override
            public Long shape(Reference.ToShape to) {
                return groupLine(to.path().node());
            }

            @Override
            public Long attribute(Reference.ToAttribute to) {
                return parts(Reference.parts(to.path(), Reference.Domain.PRIMITIVE, 0));
            }

            @Override
            public Long array(Reference.ToArray to) {
                return rows(Reference.rows(to.array(), 0));
            }

            @Override
            public Long rows(Reference.ToRows to) {
                return to.rows().size() > 0 && to.array() < arrayItems.size()
                        ? line(arrayItems.get(to.array()), to.rows().get(0))
                        : 0;
            }

            @Override
            public Long parts(Reference.ToParts to) {
                return to.indices().size() > 0 ? partsLine(to) : 0;
            }

            @Override
            public Long material(Reference.ToMaterial to) {
                return materialUses.getOrDefault(to.material(), 0L);
            }

            @Override
            public Long map(Reference.ToMap to) {
                return 0L;
            }
        });
    }

    @Override
    public @Nullable Reference at(long line) {
        int found = Arrays.binarySearch(table.linesBefore(), line - 1);
        int chunk = found >= 0 ? found : -found - 2;
        if (chunk < 0 || chunk >= table.borders().length - 1) {
            return null;
        }
        List<IntList> lines = trace(chunk);
        for (Item item : lines.isEmpty() ? List.<Item>of() : List.of(Item.values())) {
            int[] own = lines.get(item.ordinal()).toArray();
            int local = (int) (line - table.linesBefore()[chunk]);
            int first = Sorted.floor(own, local - 1) + 1;
            if (first < own.length && own[first] == local) {
                return reference(item, table.before(item, chunk) + first);
            }
        }
        return Stream.<Reference>concat(
                        places().entrySet().stream()
                                .filter(place -> place.getValue().group.line == line
                                        && !place.getValue().group.keyword.isEmpty())
                                .map(place -> new Reference.ToNode(place.getKey())),
                        materialUses.entrySet().stream()
                                .filter(use -> use.getValue() == line)
                                .map(use -> new Reference.ToMaterial(use.getKey())))
                .findFirst()
                .orElse(null);
    }

    /** Whether the last row of a list comes before the first face, line or point. */
    boolean precedesPrimitives(Item array) {
        long last = line(array, table.total(array) - 1);
        return Item.PRIMITIVES.stream().allMatch(item -> table.total(item) == 0 || line(item, 0) > last);
    }

    private long groupLine(NodePath path) {
        Place place = places().get(path);
        return place == null ? 0 : place.group.line;
    }

    private long partsLine(Reference.ToParts parts) {
        Place place = places().get(parts.path().node());
        if (place == null || place.group.isEmpty()) {
            return 0;
        }
        Group group = place.group;
        int primitive = parts.firstPrimitive((Mesh) place.node.shapes().get(0));
        for (Item item : Item.PRIMITIVES) {
            if (primitive >= 0 && primitive < group.counts[item.primitiveKind()]) {
                return line(item, group.first[item.primitiveKind()] + primitive);
            }
            primitive -= group.counts[item.primitiveKind()];
        }
        return 0;
    }

    private long line(Item item, int number) {
        if (number < 0 || number >= table.total(item)) {
            return 0;
        }
        int chunk = table.chunkOf(item, number);
        List<IntList> lines = trace(chunk);
        int local = number - table.before(item, chunk);
        return lines.isEmpty() || local >= lines.get(item.ordinal()).size()
                ? 0
                : table.linesBefore()[chunk] + lines.get(item.ordinal()).get(local);
    }

    private @Nullable Reference reference(Item item, int number) {
        if (Item.ARRAYS.contains(item)) {
            return Reference.rows(arrayItems.indexOf(item), number);
        }
        int kind = item.primitiveKind();
        for (Map.Entry<NodePath, Place> place : places().entrySet()) {
            Group group = place.getValue().group;
            if (number < group.first[kind] + group.counts[kind]) {
                int primitive = Arrays.stream(group.counts, 0, kind).sum() + number - group.first[kind];
                ShapePath path =
                        new ShapePath(place.getKey(), place.getValue().node.shapeId(0));
                Elements faces = ((Mesh) place.getValue().node.shapes().get(0)).faces();
                int face = faces.firstOfPrimitive(primitive);
                return face < faces.count() && faces.primitive(face) == primitive
                        ? Reference.parts(path, Reference.Domain.FACE, face)
                        : Reference.parts(path, Reference.Domain.PRIMITIVE, primitive);
            }
        }
        return null;
    }

    /** The chunk's lines per item; empty once the file has changed or gone, when no line can be trusted. */
    private synchronized List<IntList> trace(int chunk) {
        if (chunk != tracedChunk) {
            try (ByteSource source = file.begin(Progress.NONE).openText()) {
                trace = new ChunkParser(file.stamp().file())
                        .trace(source, table.borders()[chunk], table.borders()[chunk + 1]);
            } catch (IOException e) {
                trace = List.of();
            }
            tracedChunk = chunk;
        }
        return trace;
    }
}
