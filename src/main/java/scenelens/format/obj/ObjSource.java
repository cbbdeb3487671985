package scenelens.format.obj;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.ByteSource;
import scenelens.format.Limits;
import scenelens.format.ReadContext;
import scenelens.scene.Elements;
import scenelens.scene.Mesh;
import scenelens.scene.NodePath;
import scenelens.scene.Reference;
import scenelens.scene.ShapePath;
import scenelens.scene.SourceIndex;
import scenelens.util.IntList;
import scenelens.util.Sorted;

/** Leads between an OBJ's items and its lines. It keeps a few counts per chunk, and parses one chunk again on demand. */
final class ObjSource implements SourceIndex {
    private final Path file;
    private final Charset encoding;
    private final FileTime modified;
    private final ChunkTable table;
    private final Map<NodePath, Group> places;
    private final List<Item> arrayItems;
    private final Map<Integer, Long> materialUses;
    private final Map<NodePath, Mesh> meshes;
    private int tracedChunk = -1;
    private List<IntList> trace = List.of();

    /**
     * Makes the index.
     *
     * @param arrayItems per array of the asset, the statement that its rows come from
     * @param materialUses per material, the line of its first {@code usemtl}
     */
    ObjSource(
            ReadContext context,
            FileTime modified,
            ChunkTable table,
            Outline outline,
            List<Item> arrayItems,
            Map<Integer, Long> materialUses) {
        this.file = context.file();
        this.encoding = context.encoding();
        this.modified = modified;
        this.table = table;
        this.places = outline.places();
        this.meshes = outline.meshes();
        this.arrayItems = arrayItems;
        this.materialUses = materialUses;
    }

    @Override
    public long line(Reference reference) {
        if (reference instanceof Reference.ToNode node) {
            return groupLine(node.path());
        } else if (reference instanceof Reference.ToShape shape) {
            return groupLine(shape.path().node());
        } else if (reference instanceof Reference.ToAttribute attribute) {
            return line(Reference.parts(attribute.path(), Reference.Domain.PRIMITIVE, 0));
        } else if (reference instanceof Reference.ToArray array) {
            return line(Reference.rows(array.array(), 0));
        } else if (reference instanceof Reference.ToRows rows
                && rows.rows().size() > 0
                && rows.array() < arrayItems.size()) {
            return line(arrayItems.get(rows.array()), rows.rows().get(0));
        } else if (reference instanceof Reference.ToParts parts
                && parts.indices().size() > 0) {
            return line(parts);
        } else if (reference instanceof Reference.ToMaterial material) {
            return materialUses.getOrDefault(material.material(), 0L);
        } else if (reference instanceof Reference.ToMany many && !many.all().isEmpty()) {
            return line(many.all().get(0));
        }
        return 0;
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
                        places.entrySet().stream()
                                .filter(place -> place.getValue().line == line
                                        && !place.getValue().keyword.isEmpty())
                                .map(place -> new Reference.ToNode(place.getKey())),
                        materialUses.entrySet().stream()
                                .filter(use -> use.getValue() == line)
                                .map(use -> new Reference.ToMaterial(use.getKey())))
                .findFirst()
                .orElse(null);
    }

    private long groupLine(NodePath path) {
        Group group = places.get(path);
        return group == null ? 0 : group.line;
    }

    private long line(Reference.ToParts parts) {
        Group group = places.get(parts.path().node());
        Mesh mesh = meshes.get(parts.path().node());
        if (group == null || mesh == null) {
            return 0;
        }
        int primitive = parts.firstPrimitive(mesh);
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
        for (Map.Entry<NodePath, Group> place : places.entrySet()) {
            Group group = place.getValue();
            if (number < group.first[kind] + group.counts[kind]) {
                int primitive = Arrays.stream(group.counts, 0, kind).sum() + number - group.first[kind];
                ShapePath path = new ShapePath(place.getKey(), 0);
                Elements faces =
                        Objects.requireNonNull(meshes.get(place.getKey())).faces();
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
            try (ByteSource source = ByteSource.ofText(file, encoding, Limits.DEFAULT)) {
                boolean unchanged = Files.getLastModifiedTime(file).equals(modified);
                trace = unchanged
                        ? new ChunkParser(file).trace(source, table.borders()[chunk], table.borders()[chunk + 1])
                        : List.of();
            } catch (IOException e) {
                trace = List.of();
            }
            tracedChunk = chunk;
        }
        return trace;
    }
}
