package scenelens.format.abc;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.ListingBuilder;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileStamp;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;

/** Lists an archive for the Source tab: each object, and each property with its type, times and first sample. */
record AbcListing(Archive archive, Map<AbcObject, AssetNode> nodes, FileStamp stamp) {
    void addTo(ListingBuilder out) throws IOException {
        out.add(0, 0, Ogawa.MAGIC);
        archive.metadata().forEach((key, value) -> out.add(-1, 1, key + " = " + value));
        try (ByteSource bytes = AbcReader.reopen(stamp)) {
            add(archive.top(), 0, new Samples(new Ogawa(bytes)), out);
        }
    }

    private void add(AbcObject object, int depth, Samples samples, ListingBuilder out) throws IOException {
        int first = out.add(
                object.offset,
                depth,
                (object.kind.isEmpty() ? "Object" : object.kind) + " " + Words.quoted(depth == 0 ? "/" : object.name));
        Map<String, Integer> lines = new HashMap<>();
        add(object.properties, depth + 1, samples, lines, out);
        AssetNode node = nodes.get(object);
        if (node != null) {
            out.links().define(out.links().to(node), first, out.size());
            Integer geometry = lines.get(".geom");
            if (geometry != null && !node.shapes().isEmpty()) {
                link(node.shapes().get(0), geometry, lines, out);
            }
        }
        for (AbcObject child : object.children) {
            add(child, depth + 1, samples, out);
        }
    }

    private static void link(Shape shape, int first, Map<String, Integer> lines, ListingBuilder out) {
        out.links().define(out.links().to(shape), first, out.size());
        for (Attribute attribute : shape instanceof Mesh mesh ? mesh.attributes() : List.<Attribute>of()) {
            String name = attribute.array().name();
            out.links()
                    .define(
                            out.links().to(attribute.array()),
                            lines.getOrDefault(name, lines.getOrDefault("." + name, 0)));
        }
    }

    private static void add(
            Compound compound, int depth, Samples samples, Map<String, Integer> lines, ListingBuilder out)
            throws IOException {
        for (Sampled property : compound.values().values()) {
            String value;
            try {
                value = samples.shown(property, "").text();
            } catch (Ogawa.Malformed fault) {
                value = fault.reason;
            }
            String text = property.type() + (property.isArray() ? " array " : " ") + property.name() + " = " + value;
            lines.putIfAbsent(property.name(), out.add(property.offset(), depth, text, note(property)));
        }
        for (Compound member : compound.compounds().values()) {
            lines.putIfAbsent(
                    member.name(),
                    out.add(
                            member.offset(),
                            depth,
                            member.name(),
                            member.metadata().getOrDefault("geoScope", "")));
            add(member, depth + 1, samples, lines, out);
        }
    }

    private static String note(Sampled property) {
        String times = property.count() < 2
                ? ""
                : Words.count(property.count(), property.varies() ? "sample" : "equal sample") + " from "
                        + Words.rough(property.sampling().time(0)) + " to "
                        + Words.rough(property.sampling().time(property.count() - 1)) + " s";
        return (property.metadata().getOrDefault("geoScope", "") + " " + times).strip();
    }
}
