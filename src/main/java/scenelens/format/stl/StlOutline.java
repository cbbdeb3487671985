package scenelens.format.stl;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.format.ListingBuilder;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** Lists a binary STL: its header, and each facet. */
final class StlOutline {
    private StlOutline() {}

    static void list(Asset asset, String header, long statedFacets, ListingBuilder out) {
        out.add(0, 0, "header " + Words.quoted(header));
        int line = out.add(
                StlReader.HEADER_BYTES, 0, Words.count(statedFacets, "facet"), StlReader.FACET_BYTES + " bytes each");
        for (Mesh mesh : asset.meshes()) {
            mesh.attributes()
                    .forEach(attribute -> out.links().define(out.links().to(attribute.array()), line));
            out.links().define(out.links().to(mesh), line);
            out.addEach(mesh, mesh.faces().count(), facet -> row(mesh, facet));
        }
    }

    private static Listing.Row row(Mesh mesh, int facet) {
        Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
        StringBuilder text = new StringBuilder("  normal ").append(normals == null ? "0 0 0" : triple(normals, facet));
        for (int corner = 0; corner < 3; corner++) {
            text.append("  vertex ").append(triple(mesh.positions(), 3 * facet + corner));
        }
        long offset = StlReader.HEADER_BYTES + Integer.BYTES + (long) StlReader.FACET_BYTES * facet;
        return new Listing.Row(offset, text.toString(), "facet " + facet);
    }

    private static String triple(Attribute attribute, int entry) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> Words.exact((float) attribute.array().get(attribute.row(entry), axis)))
                .collect(Collectors.joining(" "));
    }
}
