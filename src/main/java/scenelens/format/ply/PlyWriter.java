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
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.TextureFiles;
import scenelens.format.io.FileNames;
import scenelens.format.io.Limits;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.geometry.normals.SharedVertices;
import scenelens.geometry.topology.StripJoins;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Binding;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.FloatList;
import scenelens.util.Words;

/** Writes all instances as one list of vertices, one of faces and one of edges, in world space. */
final class PlyWriter {
    private final boolean colorsPerVertex;
    private final List<TextureImage> textures = new ArrayList<>();
    private final WriteContext context;
    private final List<Part> parts = new ArrayList<>();
    private final List<Part> vertexOwners = new ArrayList<>();
    private long vertexCount;
    private boolean untextured;

    /** An instance whose per-vertex attributes all follow its position rows, and the number of its first row. */
    private record Part(Instance instance, Mesh mesh, long firstVertex) {}

    /** Meshes with the same of these share their rows. */
    private record Vertices(
            Matrix4dc world,
            List<DataArray> arrays,
            @Nullable Material filling) {}

    PlyWriter(Asset asset, WriteContext context) {
        // Faces can have a colour each, unless there are lines, points or vertex colours beside them.
        colorsPerVertex = asset.meshes().stream().anyMatch(mesh -> {
            Attribute colors = mesh.attribute(Semantic.COLOR, 0);
            return colors == null
                    ? mesh.segments().count() + mesh.points().count() > 0
                    : colors.binding() != Binding.PER_PRIMITIVE;
        });
        this.context = context;
        Map<Vertices, Long> written = new HashMap<>();
        Map<Mesh, Mesh> fitted = new HashMap<>();
        for (Instance instance : asset.instances()) {
            if (instance.shape() instanceof Mesh original) {
                Mesh mesh = fitted.computeIfAbsent(original, unused -> fit(instance, original));
                Vertices key = new Vertices(
                        instance.world(),
                        mesh.attributes().stream().map(Attribute::array).toList(),
                        colorsPerVertex && mesh.attribute(Semantic.COLOR, 0) == null
                                ? instance.material(mesh.materials().get(0))
                                : null);
                Long first = written.putIfAbsent(key, vertexCount);
                parts.add(new Part(instance, mesh, first == null ? vertexCount : first));
                if (first == null) {
                    vertexOwners.add(parts.get(parts.size() - 1));
                    vertexCount += mesh.positions().array().rows();
                }
            }
        }
    }

    private Mesh fit(Instance instance, Mesh given) {
        Mesh mesh = colorsPerVertex
                        && given.attribute(Semantic.COLOR, 0) == null
                        && given.materials().runCount() > 1
                ? withMaterialColors(instance, given)
                : given;
        boolean onlyFaces = mesh.segments().count() + mesh.points().count() == 0;
        boolean fits = mesh.attributes().stream()
                .allMatch(attribute -> attribute.binding() == Binding.OFF
                        || attribute.follows(mesh.positions())
                        || (onlyFaces
                                && attribute.binding() == Binding.PER_PRIMITIVE
                                && !(colorsPerVertex && attribute.semantic() == Semantic.COLOR)));
        return fits ? mesh : SharedVertices.of(mesh);
    }

    private static Mesh withMaterialColors(Instance instance, Mesh mesh) {
        FloatList colors = new FloatList();
        for (int primitive = 0;
                primitive < mesh.faces().firstPrimitiveOfSet(mesh.sets().size());
                primitive++) {
            Rgb color = instance.material(mesh.materials().get(primitive))
                    .surface()
                    .color(Channel.BASE_COLOR)
                    .srgb();
            colors.add((float) color.red(), (float) color.green(), (float) color.blue());
        }
        Attribute added =
                new Attribute(Semantic.COLOR, 0, DataArray.of("", 3, colors.toArray()), Binding.PER_PRIMITIVE, null);
        return mesh.withAttributes(
                Stream.concat(mesh.attributes().stream(), Stream.of(added)).toList());
    }

    private List<Surface> surfaces() {
        return parts.stream()
                .flatMap(part -> part.mesh.materials().values().distinct().mapToObj(part.instance::material))
                .distinct()
                .map(Material::surface)
                .toList();
    }

    void write() throws IOException {
        Limits.check("the number of vertices", vertexCount, Integer.MAX_VALUE);
        List<PropertyGroup> perVertex = groups(Binding.PER_VERTEX);
        List<PropertyGroup> perFace = groups(Binding.PER_PRIMITIVE);
        long faces = count(Elements.Kind.FACE);
        long edges = count(Elements.Kind.SEGMENT);
        boolean large = parts.stream().anyMatch(part -> kept(part, Elements.Kind.FACE)
                .anyMatch(face -> part.mesh.faces().size(face) > 255));
        Scalar sizeType = large ? Scalar.INT : Scalar.UCHAR;
        try (PlyOutput out = new PlyOutput(context)) {
            textureComments(out);
            declare("vertex", vertexCount, perVertex, out);
            if (faces > 0) {
                declare("face", faces, perFace, out);
                out.header("property list " + sizeType.word + " int vertex_indices");
                if (numbersTextures()) {
                    out.header("property int texnumber");
                }
            }
            if (edges > 0) {
                declare(
                        "edge",
                        edges,
                        List.of(new PropertyGroup(Semantic.OTHER, "", Scalar.INT, List.of("vertex1", "vertex2"))),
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
        if (faces + edges > 0 && count(Elements.Kind.POINT) > 0) {
            context.lose("Points beside faces or lines: they become vertices that nothing uses.");
        }
    }

    /** The groups of all meshes together, positions first. */
    private List<PropertyGroup> groups(Binding binding) {
        Map<String, PropertyGroup> found = new LinkedHashMap<>();
        if (binding == Binding.PER_VERTEX) {
            boolean far = parts.stream().anyMatch(part -> part.instance.needsDoubles());
            found.put(
                    "x",
                    new PropertyGroup(
                            Semantic.POSITION, "", far ? Scalar.DOUBLE : Scalar.FLOAT, List.of("x", "y", "z")));
        }
        Set<DataArray> looked = new HashSet<>();
        for (Part part : vertexOwners) {
            for (Attribute attribute : part.mesh.attributes()) {
                if (attribute.binding() == binding) {
                    if (attribute.semantic() == Semantic.COLOR
                            && attribute.unit() == 0
                            && looked.add(attribute.array())
                            && !isOfBytes(attribute.array())) {
                        context.lose("The vertex colours' precision beyond 8 bits, and any brightness above white.");
                    }
                    PropertyGroup.of(attribute)
                            .ifPresentOrElse(
                                    group -> found.merge(group.names().get(0), group, PropertyGroup::widest),
                                    () -> context.lose("The attribute " + Words.quoted(attribute.label()) + "."));
                }
            }
        }
        List<Surface> tinted = surfaces().stream()
                .filter(surface -> surface.states(Channel.BASE_COLOR)
                        && (surface.texture(Channel.BASE_COLOR) == null
                                || !surface.color(Channel.BASE_COLOR).equals(LinearRgb.WHITE)))
                .toList();
        if (!tinted.isEmpty() && colorsPerVertex == (binding == Binding.PER_VERTEX)) {
            boolean translucent = tinted.stream().anyMatch(surface -> surface.opacity() < 1);
            found.merge("red", PropertyGroup.colors(translucent), PropertyGroup::widest);
        }
        PropertyGroup normals = found.get("nx");
        if (normals != null && vertexOwners.stream().anyMatch(part -> normals.in(part.mesh, binding) == null)) {
            context.lose("Normals, because only some shapes have them.");
            found.remove("nx");
        }
        return List.copyOf(found.values());
    }

    /** Whether each number is one of 256 levels, as nearly as four decimals can say it. */
    private static boolean isOfBytes(DataArray colors) {
        return IntStream.range(0, colors.rows()).allMatch(row -> IntStream.range(0, colors.components())
                .mapToDouble(c -> colors.get(row, c))
                .noneMatch(value -> Math.abs(255 * value - Rgb.level(value)) > 0.02));
    }

    private static void declare(String element, long count, List<PropertyGroup> groups, PlyOutput out)
            throws IOException {
        out.header("element " + element + " " + count);
        for (PropertyGroup group : groups) {
            for (String name : group.names()) {
                out.header("property " + group.type().word + " " + name);
            }
        }
    }

    /** MeshLab's convention: a comment for each image, and with several materials the image's number on each face. */
    private void textureComments(PlyOutput out) throws IOException {
        TextureFiles files = new TextureFiles(context, new FileNames(context.target()));
        for (Surface surface : surfaces()) {
            TextureUse use = surface.texture(Channel.BASE_COLOR);
            if (use != null && !textures.contains(use.image())) {
                if (textures.isEmpty()) {
                    out.header("comment " + OutputFiles.SIGNATURE);
                }
                textures.add(use.image());
                out.header("comment " + PlyAssembler.TEXTURE_COMMENT + files.path(use.image()));
            }
        }
        untextured = surfaces().stream().anyMatch(surface -> surface.texture(Channel.BASE_COLOR) == null);
    }

    private boolean numbersTextures() {
        return textures.size() > 1 || (!textures.isEmpty() && untextured);
    }

    private static void vertices(Part part, List<PropertyGroup> groups, PlyOutput out) throws IOException {
        PropertyGroup.Placing placing = new PropertyGroup.Placing(part.instance, part.mesh);
        List<@Nullable Attribute> attributes = new ArrayList<>();
        groups.forEach(group -> attributes.add(group.in(part.mesh, Binding.PER_VERTEX)));
        for (int row = 0; row < part.mesh.positions().array().rows(); row++) {
            for (int c = 0; c < groups.size(); c++) {
                Attribute attribute = attributes.get(c);
                groups.get(c).write(attribute == null ? null : attribute.array(), row, placing, out);
            }
            out.endRow();
        }
    }

    private void elements(Part part, Elements.Kind kind, List<PropertyGroup> groups, Scalar sizeType, PlyOutput out)
            throws IOException {
        PropertyGroup.Placing placing = new PropertyGroup.Placing(part.instance, part.mesh);
        Elements elements = part.mesh.elements(kind);
        boolean reversed = kind == Elements.Kind.FACE && part.instance.mirrored();
        for (PrimitiveIterator.OfInt kept = kept(part, kind).iterator(); kept.hasNext(); ) {
            int element = kept.nextInt();
            int size = elements.size(element);
            int material = part.mesh.materials().get(elements.primitive(element));
            placing.useMaterial(material);
            for (PropertyGroup group : groups) {
                Attribute attribute = group.in(part.mesh, Binding.PER_PRIMITIVE);
                group.write(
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
            if (kind == Elements.Kind.FACE && numbersTextures()) {
                TextureUse use = part.instance.material(material).surface().texture(Channel.BASE_COLOR);
                out.value(Scalar.INT, use == null ? -1 : textures.indexOf(use.image()));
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
}
