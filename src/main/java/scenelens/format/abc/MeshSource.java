package scenelens.format.abc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;

/** A PolyMesh, the cage of a SubD, or Points. Each corner of a face is a vertex, and faces are turned counter-clockwise. */
final class MeshSource extends ShapeSource {
    /** Exporters leave the normals out where a mesh is smooth all over. */
    private static final IntRuns SMOOTH = IntRuns.constant(1);

    private static final IntRuns NO_MATERIAL = IntRuns.constant(-1);

    private final boolean isPoints;
    private final List<AbcObject> faceSets;
    private final ToIntFunction<String> materialNamed;
    private final Map<String, Integer> materials = new HashMap<>();
    private final IdentityHashMap<GeomParam, Attribute> still = new IdentityHashMap<>();
    private @Nullable Faces stillFaces;

    /** {@code points} has each corner's point. */
    private record Faces(int[] starts, int[] points, IntRuns materials) {}

    /** {@code materialNamed} gives a face set its entry in the asset's materials. */
    MeshSource(AbcObject object, ColorSpace colorSpace, ToIntFunction<String> materialNamed) {
        super(
                object,
                GeomParam.allOf(object.schema(), "N", "uv", ".widths", ".pointIds", ".velocities"),
                colorSpace,
                ".faceCounts",
                ".faceIndices",
                ".pointIds");
        this.materialNamed = materialNamed;
        isPoints = object.kind.equals("Points");
        faceSets = object.children.stream()
                .filter(child -> child.kind.equals("FaceSet"))
                .toList();
    }

    @Override
    void describe(Samples samples, List<Property> properties, List<String> lost) throws IOException {
        for (AbcObject set : faceSets) {
            properties.add(new Property(
                    "Face set " + set.name,
                    Words.count(samples.ints(set.schema().find(".faces"), Sampled.START).length, "face")));
            if (topologyVaries()) {
                material(set);
            }
        }
        if (object.kind.equals("SubD")) {
            lost.add("subdivision, with its creases and holes: the cage is written");
            for (Sampled property : schema.values().values()) {
                if (property.name().matches("\\.(scheme|crease.*|corner.*|holes|.*Boundary|.*Corners)")) {
                    properties.add(samples.shown(property, property.name().substring(1)));
                }
            }
        }
    }

    @Override
    Shape read(Samples samples, double seconds, Stated stated) throws IOException {
        DataArray points = points(samples, seconds);
        Faces faces = isPoints ? null : faces(samples, seconds);
        List<Attribute> attributes = new ArrayList<>();
        attributes.add(Attribute.perVertex(Attribute.Semantic.POSITION, points, faces == null ? null : faces.points));
        for (GeomParam param : params) {
            Attribute attribute = still.get(param);
            if (attribute == null) {
                attribute = attribute(param, samples, seconds, faces, attributes);
            }
            if (attribute != null) {
                attributes.add(attribute);
                if (!param.varies() && !topologyVaries()) {
                    still.put(param, attribute);
                }
            }
        }
        return faces == null
                ? new Mesh(
                        object.name,
                        attributes,
                        List.of(new PrimitiveSet.Range(Mode.POINTS, 0, points.rows())),
                        NO_MATERIAL,
                        null,
                        stated)
                : new Mesh(
                        object.name,
                        attributes,
                        List.of(new PrimitiveSet.Runs(Mode.POLYGON, 0, faces.starts)),
                        faces.materials,
                        SMOOTH,
                        stated);
    }

    private Faces faces(Samples samples, double seconds) throws IOException {
        if (stillFaces != null) {
            return stillFaces;
        }
        int[] indices = samples.ints(schema.find(".faceIndices"), seconds);
        int[] starts = starts(samples.ints(schema.find(".faceCounts"), seconds), indices.length, "faces");
        Faces faces = new Faces(
                starts, turned(starts, corner -> indices[corner]), materials(samples, seconds, starts.length - 1));
        stillFaces = topologyVaries() ? null : faces;
        return faces;
    }

    /** What the file has for each corner, with each face's corners in reverse. */
    private static int[] turned(int[] starts, IntUnaryOperator ofCorner) {
        int[] turned = new int[starts[starts.length - 1]];
        for (int face = 0; face + 1 < starts.length; face++) {
            for (int corner = starts[face]; corner < starts[face + 1]; corner++) {
                turned[corner] = ofCorner.applyAsInt(starts[face] + starts[face + 1] - 1 - corner);
            }
        }
        return turned;
    }

    /** A face of several sets gets the smallest, so that a set of all faces hides no other. */
    private IntRuns materials(Samples samples, double seconds, int faceCount) throws IOException {
        if (faceSets.isEmpty()) {
            return NO_MATERIAL;
        }
        int[] owners = new int[faceCount];
        Arrays.fill(owners, -1);
        int[] sizes = new int[faceSets.size()];
        for (int set = 0; set < sizes.length; set++) {
            int[] members = samples.ints(faceSets.get(set).schema().find(".faces"), seconds);
            sizes[set] = members.length;
            for (int face : members) {
                if (face >= 0 && face < faceCount && (owners[face] < 0 || sizes[owners[face]] > members.length)) {
                    owners[face] = set;
                }
            }
        }
        IntRuns.Builder runs = new IntRuns.Builder(-1);
        for (int face = 0; face < owners.length; face++) {
            runs.set(face, owners[face] < 0 ? -1 : material(faceSets.get(owners[face])));
        }
        return runs.build();
    }

    private int material(AbcObject set) {
        return materials.computeIfAbsent(set.name, materialNamed::applyAsInt);
    }

    private @Nullable Attribute attribute(
            GeomParam param, Samples samples, double seconds, @Nullable Faces faces, List<Attribute> earlier)
            throws IOException {
        int points = earlier.get(0).array().rows();
        Values values = values(param, samples, seconds, scope -> switch (scope) {
            case CONSTANT -> 1;
            case VERTEX, VARYING -> points;
            case UNIFORM -> faces == null ? points : faces.starts.length - 1;
            case FACE_VARYING -> faces == null ? points : faces.points.length;
        });
        if (values == null) {
            return null;
        }
        int[] own = values.indices();
        Attribute.Binding binding = values.scope() == GeomParam.Scope.CONSTANT
                ? Attribute.Binding.OVERALL
                : values.scope() == GeomParam.Scope.UNIFORM && faces != null
                        ? Attribute.Binding.PER_PRIMITIVE
                        : Attribute.Binding.PER_VERTEX;
        int[] indices = own;
        if (faces != null && values.scope() == GeomParam.Scope.FACE_VARYING) {
            indices = turned(faces.starts, corner -> own == null ? corner : own[corner]);
        } else if (faces != null && binding == Attribute.Binding.PER_VERTEX) {
            indices = own == null
                    ? faces.points
                    : Arrays.stream(faces.points)
                            .map(point -> point >= 0 && point < own.length ? own[point] : Attribute.ABSENT)
                            .toArray();
        }
        Attribute.Semantic semantic = param.name().equals("N") && param.components() == 3
                ? Attribute.Semantic.NORMAL
                : param.isColor()
                        ? Attribute.Semantic.COLOR
                        : param.isUv() && binding == Attribute.Binding.PER_VERTEX
                                ? Attribute.Semantic.TEXCOORD
                                : Attribute.Semantic.OTHER;
        int unit = (int)
                earlier.stream().filter(other -> other.semantic() == semantic).count();
        return new Attribute(semantic, unit, values.array(), binding, indices);
    }
}
