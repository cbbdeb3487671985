package scenelens.format.ply;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import scenelens.format.LineTable;
import scenelens.format.ListingBuilder;
import scenelens.format.io.ByteSource;
import scenelens.format.io.ReadContext;
import scenelens.format.io.Rereading;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * Lists a binary PLY: the lines of its header, and where each element's rows lie.
 *
 * @param offsets where each element that was read starts, and where the last one ends
 */
record PlyOutline(Rereading file, Header header, List<Long> offsets) {
    private static final int MOST_HEADER_BYTES = 1 << 20;

    /** Takes the tables while they still have all their columns. */
    static PlyOutline of(ReadContext context, Header header, long bodyOffset, List<Table> tables) throws IOException {
        List<Long> offsets = new ArrayList<>(List.of(bodyOffset));
        long offset = bodyOffset;
        for (Table table : tables) {
            for (Column column : table.columns()) {
                Scalar count = column.field.countType();
                offset += count == null
                        ? (long) table.rows() * column.field.type().bytes
                        : (long) table.rows() * count.bytes
                                + (long) column.starts.get(table.rows()) * column.field.type().bytes;
            }
            offsets.add(offset);
        }
        return new PlyOutline(Rereading.of(context), header, offsets);
    }

    void list(Asset asset, ListingBuilder out) throws IOException {
        listHeader(out);
        for (int index = 0; index + 1 < offsets.size(); index++) {
            Header.Element element = header.elements().get(index);
            long offset = offsets.get(index);
            int line = out.add(
                    offset,
                    0,
                    element.name() + ": " + Words.count(element.count(), "row"),
                    Words.count(offsets.get(index + 1) - offset, "byte"));
            link(asset, element.name(), line, out.links());
        }
        out.add(offsets.get(offsets.size() - 1), 0, "end of the data");
    }

    private void listHeader(ListingBuilder out) throws IOException {
        byte[] head =
                ByteSource.head(file.begin(Progress.NONE).file(), (int) Math.min(offsets.get(0), MOST_HEADER_BYTES));
        for (int start = 0, at = 0; at < head.length; at++) {
            if (head[at] == '\n' || at == head.length - 1) {
                out.add(start, 0, new String(head, start, at + 1 - start, file.encoding()).stripTrailing());
                start = at + 1;
            }
        }
    }

    /** What is defined last is what the line leads to. */
    private static void link(Asset asset, String element, int line, LineTable links) {
        asset.arrays().stream()
                .filter(array -> array.name().startsWith(element + " "))
                .forEach(array -> links.define(links.to(array), line));
        for (Mesh mesh : asset.meshes()) {
            boolean vertices = element.equalsIgnoreCase("vertex");
            if (vertices || Header.isDrawn(element)) {
                mesh.attributes().stream()
                        .filter(attribute -> vertices == (attribute.binding() == Attribute.Binding.PER_VERTEX))
                        .forEach(attribute -> links.define(links.to(attribute.array()), line));
                if (!vertices || mesh.points().count() > 0) {
                    links.define(links.to(mesh), line);
                } else {
                    links.mention(links.to(mesh.positions().array()), line, line);
                }
            }
        }
    }
}
