package scenelens.format.ply;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.BakingLosses;
import scenelens.format.FileNames;
import scenelens.format.Limits;
import scenelens.format.TextureFiles;
import scenelens.format.WriteContext;
import scenelens.geometry.SharedVertices;
import scenelens.geometry.StripJoins;
import scenelens.geometry.Undrawable;
import scenelens.scene.Asset;
import scenelens.scene.Attribute;
import scenelens.scene.Attribute.Binding;
import scenelens.scene.Attribute.Semantic;
import scenelens.scene.DataArray;
import scenelens.scene.Elements;
import scenelens.scene.Instance;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.TextureMap;
import scenelens.util.Words;

/** Writes all instances as one list of vertices, one of faces and one of edges, in world space. */
final class PlyWriter {
    private final Asset asset;
    private final WriteContext context;
    private final List<Part> parts = new ArrayList<>();
    private final List<Part> vertexOwners = new ArrayList<>();
    private long vertexCount;

    /** An instance whose per-vertex attributes all follow its position rows, and the number of its first row. */
    private record Part(Instance instance, Mesh mesh, long firstVertex) {}

    PlyWriter(Asset asset, WriteContext context) {
        this.asset = asset;
        this.context = context;
        Map<List<Object>, Long> written = new HashMap<>();
        Map<Mesh, Mesh> fitted = new HashMap<>();
        for (Instance instance : asset.instances()) {
            if (instance.shape() instanceof Mesh original) {
                Mesh mesh = fitted.computeIfAbsent(original, PlyWriter::fit);
                List<Object> key = List.of(
                        instance.world(),
                        mesh.attributes().stream().map(Attribute::array).toList());
                Long first = written.putIfAbsent(key, vertexCount);
                parts.add(new Part(instance, mesh, first == null ? vertexCount : first));
                if (first == null) {
                    vertexOwners.add(parts.get(parts.size() - 1));
                    vertexCount += mesh.positions().array().rows();
                }
            }
        }
    }

    private static Mesh fit(Mesh mesh) {
        boolean onlyFaces = mesh.segments().count() + mesh.points().count() == 0;
        boolean fits = mesh.attributes().stream()
                .allMatch(attribute -> attribute.binding() == Binding.OFF
                        || attribute.follows(mesh.positions())
                        || (onlyFaces && attribute.binding() == Binding.PER_PRIMITIVE));
        return fits ? mesh : SharedVertices.of(mesh);
    }

    void write() throws IOException {
        Limits.check("the number of vertices", vertexCount, Integer.MAX_VALUE);
        List<Channel> perVertex = channels(Binding.PER_VERTEX);
        List<Channel> perFace = channels(Binding.PER_PRIMITIVE);
        long faces = count(Elements.Kind.FACE);
        long edges = count(Elements.Kind.SEGMENT);
        boolean large = parts.stream().anyMatch(part -> kept(part, Elements.Kind.FACE)
                .anyMatch(face -> part.mesh.faces().size(face) > 255));
        Scalar sizeType = large ? Scalar.INT : Scalar.UCHAR;
        try (PlyOutput out = new PlyOutput(context)) {
            textureComment(out);
            declare("vertex", vertexCount, perVertex, out);
            if (faces > 0) {
                declare("face", faces, perFace, out);
                out.header("property list " + sizeType.word + " int vertex_indices");
            }
            if (edges > 0) {
                declare(
                        "edge",
                        edges,
                        List.of(new Channel(Semantic.OTHER, "", Scalar.INT, List.of("vertex1", "vertex2"))),
                        out);
            }
            out.header("end_header");
            for (Part part : vertexOwners) {
                vertices(part, perVertex, out);
                context.progress().step(part.firstVertex, 2 * vertexCount);
            }
            for (Part part : parts) {
                elements(part, Elements.Kind.FACE, perFace, sizeType, out);
            }
            for (Part part : parts) {
                elements(part, Elements.Kind.SEGMENT, List.of(), sizeType, out);
            }
        }
        reportLosses(faces + edges > 0);
    }

    /** The channels of all meshes together, positions first. */
    private List<Channel> channels(Binding binding) {
        Map<String, Channel> found = new LinkedHashMap<>();
        if (binding == Binding.PER_VERTEX) {
            // A large offset needs more digits than the floats that it moves.
            boolean far = parts.stream()
                    .anyMatch(part ->
                            part.instance.world().getTranslation(new Vector3d()).length() >= DataArray.FAR_FOR_FLOATS);
            found.put(
                    "x",
                    new Channel(Semantic.POSITION, "", far ? Scalar.DOUBLE : Scalar.FLOAT, List.of("x", "y", "z")));
        }
        for (Part part : vertexOwners) {
            for (Attribute attribute : part.mesh.attributes()) {
                if (attribute.binding() == binding) {
                    Channel.of(attribute)
                            .ifPresentOrElse(
                                    channel -> found.merge(channel.names().get(0), channel, Channel::widest),
                                    () -> context.lose("The attribute " + Words.quoted(attribute.label()) + "."));
                }
            }
        }
        Channel normals = found.get("nx");
        if (normals != null && vertexOwners.stream().anyMatch(part -> normals.in(part.mesh, binding) == null)) {
            context.lose("Normals, because only some shapes have them.");
            found.remove("nx");
        }
        return List.copyOf(found.values());
    }

    private static void declare(String element, long count, List<Channel> channels, PlyOutput out) throws IOException {
        out.header("element " + element + " " + count);
        for (Channel channel : channels) {
            for (String name : channel.names()) {
                out.header("property " + channel.type().word + " " + name);
            }
        }
    }

    /** MeshLab's convention, which serves where all faces have one and the same texture. */
    private void textureComment(PlyOutput out) throws IOException {
        Set<Material> used = new HashSet<>();
        parts.forEach(part -> IntStream.range(0, part.mesh.materials().runCount())
                .forEach(run ->
                        used.add(part.instance.material(part.mesh.materials().runValue(run)))));
        TextureMap map = used.size() == 1 ? used.iterator().next().map(TextureMap.Slot.DIFFUSE) : null;
        if (map != null) {
            out.header("comment " + PlyAssembler.TEXTURE_COMMENT
                    + new TextureFiles(context, new FileNames(context.target())).path(map.image()));
        }
        if (used.stream()
                .anyMatch(material ->
                        !material.colors().isEmpty() || material.maps().size() > (map == null ? 0 : 1))) {
            context.lose(map == null ? "Materials and textures." : "The material, but for its diffuse texture.");
        }
    }

    private static void vertices(Part part, List<Channel> channels, PlyOutput out) throws IOException {
        Channel.Placing placing = new Channel.Placing(part.instance, part.mesh);
        List<@Nullable Attribute> attributes = new ArrayList<>();
        channels.forEach(channel -> attributes.add(channel.in(part.mesh, Binding.PER_VERTEX)));
        for (int row = 0; row < part.mesh.positions().array().rows(); row++) {
            for (int c = 0; c < channels.size(); c++) {
                Attribute attribute = attributes.get(c);
                channels.get(c).write(attribute == null ? null : attribute.array(), row, placing, out);
            }
            out.endRow();
        }
    }

    private static void elements(Part part, Elements.Kind kind, List<Channel> channels, Scalar sizeType, PlyOutput out)
            throws IOException {
        Channel.Placing placing = new Channel.Placing(part.instance, part.mesh);
        Elements elements = part.mesh.elements(kind);
        boolean reversed = kind == Elements.Kind.FACE && part.instance.mirrored();
        for (PrimitiveIterator.OfInt kept = kept(part, kind).iterator(); kept.hasNext(); ) {
            int element = kept.nextInt();
            int size = elements.size(element);
            for (Channel channel : channels) {
                Attribute attribute = channel.in(part.mesh, Binding.PER_PRIMITIVE);
                channel.write(
                        attribute == null ? null : attribute.array(),
                        attribute == null ? -1 : attribute.row(elements, element, 0),
                        placing,
                        out);
            }
            if (kind == Elements.Kind.FACE) {
                out.value(sizeType, size);
            }
            for (int i = 0; i < size; i++) {
                int vertex = elements.vertex(elements.start(element) + (reversed ? (size - i) % size : i));
                out.value(Scalar.INT, (double)
                        (part.firstVertex + part.mesh.positions().row(vertex)));
            }
            out.endRow();
        }
    }

    private static IntStream kept(Part part, Elements.Kind kind) {
        BitSet broken = Undrawable.of(part.mesh).outOfRange(kind);
        return IntStream.range(0, part.mesh.elements(kind).count())
                .filter(e -> !broken.get(e) && !(kind == Elements.Kind.FACE && StripJoins.isJoin(part.mesh, e)));
    }

    private long count(Elements.Kind kind) {
        return parts.stream().mapToLong(part -> kept(part, kind).count()).sum();
    }

    private void reportLosses(boolean connected) {
        BakingLosses.report(asset, context);
        if (parts.size() > 1
                || parts.stream().anyMatch(part -> !part.mesh.name().isEmpty())) {
            context.lose("Names and separate shapes.");
        }
        if (connected && count(Elements.Kind.POINT) > 0) {
            context.lose("Points beside faces or lines: they become vertices that nothing uses.");
        }
        if (parts.stream()
                .anyMatch(part ->
                        part.mesh.smoothingGroups() != null && part.mesh.attribute(Semantic.NORMAL, 0) == null)) {
            context.lose("Smoothing groups.");
        }
        if (asset.format().equals("ply")
                && asset.arrays().size()
                        > parts.stream()
                                .mapToInt(part -> part.mesh.attributes().size())
                                .sum()) {
            context.lose("Further elements and lists.");
        }
    }
}
