package scenelens.format.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.format.io.FileException;
import scenelens.format.io.WriteContext;
import scenelens.geometry.normals.CornerNormals;
import scenelens.geometry.normals.SharedVertices;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.topology.StripJoins;
import scenelens.geometry.topology.Triangles;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.material.Variants;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;
import scenelens.util.Words;

/** Writes one mesh as glTF primitives: one per strip, fan or loop that it stores, and a list per material for the rest. */
final class PrimitiveWriting {
    /** Each primitive is a draw call, so more sets than this are merged into lists. */
    private static final int MOST_SETS_KEPT = 64;

    private final Mesh mesh;
    private final Matrix4dc baked;
    private final BufferBuilder buffer;
    private final WriteContext context;
    private final List<Part> parts = new ArrayList<>();
    private final Map<List<Integer>, Part> lists = new HashMap<>();

    private record Part(Mode mode, int material, IntList indices) {}

    /** {@code baked} is a transform that no node can hold. */
    PrimitiveWriting(Mesh source, Matrix4dc baked, BufferBuilder buffer, WriteContext context) {
        this.mesh = source.smoothingGroups() == null || source.isFlat()
                ? SharedVertices.of(source)
                : SharedVertices.withNormals(source, CornerNormals.Smoothing.UNLESS_STATED);
        this.baked = baked;
        this.buffer = buffer;
        this.context = context;
    }

    void write(Instance instance, MaterialWriter materials, ArrayNode primitives) throws FileException {
        for (int s = 0; s < mesh.sets().size(); s++) {
            collect(s);
        }
        if (parts.isEmpty()) {
            return;
        }
        List<Integer> uvSets = mesh.uvSets();
        Map<String, Integer> attributes = attributes(uvSets);
        List<Map<String, Integer>> targets = targets();
        for (Part part : parts) {
            ObjectNode primitive = primitives.addObject();
            attributes.forEach(primitive.putObject("attributes")::put);
            targets.forEach(target ->
                    target.forEach(primitive.withArrayProperty("targets").addObject()::put));
            primitive.put("mode", part.mode.ordinal());
            primitive.put(
                    "indices",
                    buffer.indices(
                            part.indices.toArray(), mesh.positions().array().rows()));
            Material material = instance.material(part.material);
            if (material != GltfMaterial.DEFAULT) {
                primitive.put("material", materials.index(material, uvSets));
            }
            Variants.of(mesh.stated()).forEach((name, other) -> primitive
                    .withObjectProperty("extensions")
                    .withObjectProperty(Extensions.VARIANTS)
                    .withArrayProperty("mappings")
                    .addObject()
                    .put("material", materials.index(other, uvSets))
                    .putArray("variants")
                    .add(materials.variant(name)));
        }
    }

    private void collect(int s) {
        PrimitiveSet set = mesh.sets().get(s);
        Elements.Kind kind = set.mode().kind();
        Elements elements = mesh.elements(kind);
        BitSet skipped = Undrawable.of(mesh).skipped(kind);
        int first = elements.firstOfSet(s);
        int end = elements.firstOfSet(s + 1);
        boolean mirrored = baked.determinant3x3() < 0;
        boolean ownMode = set.mode().listSize() == 0
                && set.mode().ordinal() <= Mode.TRIANGLE_FAN.ordinal()
                && set.runCount() == 1;
        if (ownMode
                && end > first
                && skipped.isEmpty()
                && !mirrored
                && mesh.sets().size() <= MOST_SETS_KEPT) {
            Part part =
                    new Part(set.mode(), mesh.materials().get(elements.primitive(first)), new IntList(set.length()));
            IntStream.range(0, set.length()).map(set::vertex).forEach(part.indices::add);
            parts.add(part);
        } else if (kind == Elements.Kind.FACE) {
            Triangles triangles = Triangles.of(mesh);
            for (int t = triangles.firstOfFace(first), last = triangles.firstOfFace(end); t < last; t++) {
                if (!StripJoins.isJoin(mesh, triangles.face(t))) {
                    list(Mode.TRIANGLES, mesh.faceMaterial(triangles.face(t)))
                            .add(
                                    triangles.vertex(t, 0),
                                    triangles.vertex(t, mirrored ? 2 : 1),
                                    triangles.vertex(t, mirrored ? 1 : 2));
                }
            }
        } else {
            for (int e = skipped.nextClearBit(first); e < end; e = skipped.nextClearBit(e + 1)) {
                IntList indices = list(
                        kind == Elements.Kind.POINT ? Mode.POINTS : Mode.LINES,
                        mesh.materials().get(elements.primitive(e)));
                IntStream.range(elements.start(e), elements.start(e + 1))
                        .map(elements::vertex)
                        .forEach(indices::add);
            }
        }
    }

    private IntList list(Mode mode, int material) {
        Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
        if (last != null && last.mode == mode && last.material == material) {
            return last.indices;
        }
        return lists.computeIfAbsent(List.of(mode.ordinal(), material), unused -> {
                    parts.add(new Part(mode, material, new IntList()));
                    return parts.get(parts.size() - 1);
                })
                .indices;
    }

    private Map<String, Integer> attributes(List<Integer> uvSets) throws FileException {
        Map<String, Integer> accessors = new TreeMap<>();
        int colors = 0;
        for (Attribute attribute : mesh.attributes()) {
            DataArray array = attribute.array();
            if (attribute.semantic() == Semantic.BLEND_SHAPE || attribute.semantic() == Semantic.BLEND_NORMAL) {
                continue;
            }
            String name =
                    switch (attribute.semantic()) {
                        case POSITION, NORMAL ->
                            attribute.unit() == 0 ? attribute.semantic().name() : "";
                        case TEXCOORD -> "TEXCOORD_" + uvSets.indexOf(attribute.unit());
                        case COLOR -> "COLOR_" + colors++;
                        case JOINTS, WEIGHTS -> attribute.semantic() + "_" + attribute.unit();
                        case BLEND_SHAPE, BLEND_NORMAL, BLEND_OTHER, DUAL_QUATERNION -> "";
                        case OTHER -> holdsOther(attribute) ? otherName(array) : "";
                    };
            int components =
                    switch (attribute.semantic()) {
                        case TEXCOORD -> 2;
                        case OTHER, JOINTS, WEIGHTS -> array.components();
                        default -> attribute.semantic() == Semantic.COLOR && array.components() == 4 ? 4 : 3;
                    };
            if (name.isEmpty() || accessors.containsKey(name)) {
                context.lose("The attribute " + Words.quoted(attribute.label()) + ".");
            } else if (attribute.semantic() == Semantic.JOINTS) {
                accessors.put(name, buffer.joints(values(attribute, components)));
            } else {
                accessors.put(
                        name, buffer.floats(values(attribute, components), components, attribute == mesh.positions()));
            }
        }
        return accessors;
    }

    /** Per blend shape, its accessors. */
    private List<Map<String, Integer>> targets() throws FileException {
        List<Map<String, Integer>> targets = new ArrayList<>();
        for (Attribute attribute : mesh.attributes()) {
            boolean ofPositions = attribute.semantic() == Semantic.BLEND_SHAPE;
            if (ofPositions || attribute.semantic() == Semantic.BLEND_NORMAL) {
                while (targets.size() <= attribute.unit()) {
                    targets.add(new LinkedHashMap<>());
                }
                targets.get(attribute.unit())
                        .put(ofPositions ? "POSITION" : "NORMAL", buffer.offsets(values(attribute, 3), ofPositions));
            }
        }
        return targets;
    }

    static boolean holdsOther(Attribute attribute) {
        return attribute.array().components() <= 4;
    }

    /** An application's own attributes start with an underscore. */
    private String otherName(DataArray array) {
        boolean tangents = array.name().equals("TANGENT")
                && array.components() == 4
                && baked.get3x3(new Matrix3d()).equals(new Matrix3d());
        return tangents
                ? array.name()
                : ("_" + array.name().toUpperCase(Locale.ROOT).replaceAll("\\W", "_")).replaceFirst("^__", "_");
    }

    /** glTF allows only finite numbers, unit normals, colours from 0 to 1 and weights that sum to 1. */
    private float[] values(Attribute attribute, int components) {
        DataArray array = attribute.array();
        float[] values = new float[Math.multiplyExact(mesh.positions().array().rows(), components)];
        Matrix3d normals = baked.normal(new Matrix3d());
        Vector3d vector = new Vector3d();
        Influences influences = attribute.semantic() == Semantic.WEIGHTS ? new Influences(mesh) : null;
        for (int row = 0; row < values.length / components; row++) {
            array.get(row, vector);
            switch (attribute.semantic()) {
                case POSITION -> baked.transformPosition(vector);
                case NORMAL -> unitLength(normals.transform(vector));
                case TEXCOORD -> vector.y = 1 - vector.y;
                default -> {
                    if (array.name().equals("TANGENT") && components == 4) {
                        unitLength(vector);
                    }
                }
            }
            double sum = influences == null ? 1 : influences.sum(row);
            double divisor = sum > 0 && Math.abs(sum - 1) > 2e-7 ? sum : 1;
            for (int c = 0; c < components; c++) {
                float value = (float) ((c < 3 ? vector.get(c) : array.get(row, c)) / divisor);
                values[row * components + c] = !Float.isFinite(value)
                        ? 0
                        : attribute.semantic() == Semantic.COLOR ? Math.max(0, Math.min(1, value)) : value;
            }
        }
        if (!array.nonFiniteRows().isEmpty()) {
            context.lose("Values that are not finite, and primitives with such a position.");
        }
        return values;
    }

    private static void unitLength(Vector3d normal) {
        if (!(Math.abs(normal.length() - 1) < 1e-5) && !normal.normalize().isFinite()) {
            normal.set(0, 0, 1);
        }
    }
}
