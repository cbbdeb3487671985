package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.stage.Prim;
import scenelens.scene.ColorSpace;
import scenelens.scene.Stated;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.util.Blocks;
import scenelens.util.Words;
import scenelens.work.Lazy;

/**
 * A Mesh, Points or an implicit shape. Its vertices are its points if it has only triangles or only quads, and nothing
 * that belongs to a corner. Otherwise each corner is a vertex.
 */
final class MeshSource implements ShapeSource {
    private static final String HOLES = "holeIndices";
    private static final String NORMALS = "normals";
    private static final IntRuns SMOOTH = IntRuns.constant(1);
    private static final IntRuns INHERITED = IntRuns.constant(-1);
    private static final Stated SUBDIVIDED =
            new Described(List.of(), List.of("subdivision, with its creases: the cage is written"));

    /** A GeomSubset, and the entry of the asset's materials that it binds. */
    record Subset(Prim prim, int material) {}

    /**
     * What materials do to a mesh.
     *
     * @param color the primvar that becomes the first set of colours
     * @param hole the material that hides holes, or -1
     */
    record Dress(List<Subset> subsets, String color, int hole) {}

    private final Values start;
    private final PrimType type;
    private final Map<String, Primvar> primvars;
    private final List<String> uvSets;
    private final Dress dress;
    private final @Nullable Skinning skinning;
    private final boolean topologyVaries;
    private final boolean needsCorners;

    /** What the first reading found that holds at all times. */
    private final Map<String, Optional<Attribute>> still = new ConcurrentHashMap<>();

    private final Lazy<Faces> stillFaces = new Lazy<>();
    private final Lazy<IntRuns> stillMaterials = new Lazy<>();
    private final Lazy<List<Attribute>> stillDeformers = new Lazy<>();

    MeshSource(Values start, PrimType type, Map<String, Primvar> primvars, Dress dress, @Nullable Skinning skinning) {
        this.start = start;
        this.type = type;
        this.primvars = primvars;
        this.dress = dress;
        this.skinning = skinning;
        uvSets = uvSets(primvars);
        needsCorners = primvars.containsKey(Materials.DISPLAY_OPACITY)
                || primvars.values().stream().anyMatch(primvar -> primvar.scope() == Primvar.Scope.FACE_VARYING);
        topologyVaries = type == PrimType.POINTS
                ? start.varies("points")
                : start.varies(Faces.COUNTS, Faces.INDICES, HOLES)
                        || dress.subsets.stream().anyMatch(subset -> new Values(subset.prim, 0).varies("indices"));
    }

    /** By unit. */
    static List<String> uvSets(Map<String, Primvar> primvars) {
        List<String> names = new ArrayList<>();
        primvars.forEach((name, primvar) -> {
            if (primvar.isUv()) {
                names.add(name.equals("st") ? 0 : names.size(), name);
            }
        });
        return names;
    }

    static boolean hasHoles(Values values) {
        return values.varies(HOLES) || values.ints(HOLES).length > 0;
    }

    @Override
    public List<scenelens.format.usd.stage.Attribute> varying() {
        var found = start.varying(
                type == PrimType.IMPLICIT
                        ? ImplicitShapes.SIZES
                        : List.of("points", Faces.COUNTS, Faces.INDICES, HOLES));
        primvars.values().forEach(primvar -> found.addAll(primvar.varying()));
        dress.subsets.forEach(subset -> found.addAll(new Values(subset.prim, 0).varying(List.of("indices"))));
        return found;
    }

    @Override
    public Shape at(double time, SharedArrays arrays, Report report) {
        Values values = start.at(time);
        ImplicitShapes.Made made = type == PrimType.IMPLICIT ? arrays.implicit(values) : null;
        DataArray points = made == null ? arrays.points(values) : made.points();
        Faces faces = made != null
                ? made.faces()
                : type == PrimType.POINTS ? null : steady(stillFaces, () -> Faces.read(values, report));
        PrimitiveSet indexed = faces == null || needsCorners ? null : faces.indexed();
        Attribute positions = Attribute.perVertex(
                Attribute.Semantic.POSITION, points, faces == null || indexed != null ? null : faces.points());
        List<Attribute> attributes = new ArrayList<>();
        attributes.add(positions);
        for (Primvar primvar : primvars.values()) {
            Supplier<Optional<Attribute>> read =
                    () -> Optional.ofNullable(attribute(primvar, time, positions, faces, arrays, report));
            if (made == null || primvar.scope() == Primvar.Scope.CONSTANT) {
                (topologyVaries || !primvar.varying().isEmpty()
                                ? read.get()
                                : still.computeIfAbsent(primvar.name(), unused -> read.get()))
                        .ifPresent(attributes::add);
            }
        }
        numberUnits(attributes);
        addOpacity(attributes, faces, points.rows());
        if (skinning != null) {
            attributes.addAll(steady(stillDeformers, () -> skinning.attributes(attributes, report)));
        }
        String name = start.prim().name();
        if (faces == null) {
            return new Mesh(name, attributes, List.of(new PrimitiveSet.Range(Mode.POINTS, 0, points.rows())));
        } else if (made != null) {
            return new Mesh(name, attributes, List.of(faces.set()), INHERITED, made.smoothing(), Stated.NONE);
        }
        String scheme = values.text("subdivisionScheme", "catmullClark");
        boolean subdivided = !scheme.equals("none") && !scheme.equals("bilinear");
        if (subdivided) {
            report.add(
                    UsdSchemaRules.CAGE,
                    "",
                    "subdivisionScheme",
                    " is a subdivision surface (" + Words.printable(scheme)
                            + "), and its control cage is shown. Set subdivisionScheme to \"none\" if it is meant as polygons.");
        }
        return new Mesh(
                name,
                attributes,
                List.of(Objects.requireNonNullElse(indexed, faces.set())),
                steady(stillMaterials, () -> materials(values, faces.count(), report)),
                subdivided ? SMOOTH : null,
                subdivided ? SUBDIVIDED : Stated.NONE);
    }

    private <T> T steady(Lazy<T> kept, Supplier<T> read) {
        return topologyVaries ? read.get() : kept.get(read);
    }

    private @Nullable Attribute attribute(
            Primvar primvar,
            double time,
            Attribute positions,
            @Nullable Faces faces,
            SharedArrays arrays,
            Report report) {
        int points = positions.array().rows();
        Primvar.Sample sample = primvar.at(
                time,
                scope -> switch (scope) {
                    case CONSTANT -> 1;
                    case UNIFORM -> faces == null ? 1 : faces.count();
                    case VERTEX, VARYING -> points;
                    case FACE_VARYING -> faces == null ? points : faces.statedCorners();
                },
                arrays,
                report);
        if (sample == null) {
            return null;
        }
        Attribute.Binding binding =
                switch (sample.scope()) {
                    case CONSTANT -> Attribute.Binding.OVERALL;
                    case UNIFORM -> faces == null ? Attribute.Binding.OVERALL : Attribute.Binding.PER_PRIMITIVE;
                    default -> Attribute.Binding.PER_VERTEX;
                };
        int[] indices = sample.indices();
        if (faces != null && sample.scope() == Primvar.Scope.FACE_VARYING) {
            indices = faces.turned() ? faces.perCorner(sample::row) : indices;
        } else if (faces != null && positions.indices() != null && binding == Attribute.Binding.PER_VERTEX) {
            indices = indices == null
                    ? faces.points()
                    : Arrays.stream(faces.points()).map(sample::row).toArray();
        }
        String name = primvar.name();
        Attribute.Semantic semantic = name.equals(NORMALS) && primvar.width() == 3
                ? Attribute.Semantic.NORMAL
                : primvar.isColor() || (name.equals(dress.color) && (primvar.width() == 3 || primvar.width() == 4))
                        ? Attribute.Semantic.COLOR
                        : primvar.isUv() ? Attribute.Semantic.TEXCOORD : Attribute.Semantic.OTHER;
        return new Attribute(semantic, 0, sample.array(), binding, indices);
    }

    /** Colours that no material reads and that are not for display start at unit 1, so they are not drawn. */
    private void numberUnits(List<Attribute> attributes) {
        int colors = 0;
        int others = 0;
        for (int i = 0; i < attributes.size(); i++) {
            Attribute old = attributes.get(i);
            int unit =
                    switch (old.semantic()) {
                        case TEXCOORD -> uvSets.indexOf(old.array().name());
                        case COLOR -> old.array().name().equals(dress.color) ? 0 : ++colors;
                        case OTHER -> others++;
                        default -> 0;
                    };
            attributes.set(i, new Attribute(old.semantic(), unit, old.array(), old.binding(), old.indices()));
        }
    }

    /** Makes displayOpacity the alpha of displayColor, if it lets anything through. */
    private void addOpacity(List<Attribute> attributes, @Nullable Faces faces, int points) {
        Attribute opacity = named(attributes, Materials.DISPLAY_OPACITY);
        Attribute color = named(attributes, dress.color);
        if (opacity == null
                || !dress.color.equals(Materials.DISPLAY_COLOR)
                || (color != null && color.semantic() != Attribute.Semantic.COLOR)
                || IntStream.range(0, opacity.array().rows())
                        .allMatch(row -> opacity.array().get(row, 0) >= 1)) {
            return;
        }
        boolean overall = opacity.binding() == Attribute.Binding.OVERALL
                && (color == null || color.binding() == Attribute.Binding.OVERALL);
        int vertices = overall ? 1 : faces == null ? points : faces.points().length;
        float[] rgba = new float[Math.multiplyExact(4, vertices)];
        for (int vertex = 0, face = 0; vertex < vertices; vertex++) {
            while (faces != null && !overall && vertex >= faces.start(face + 1)) {
                face++;
            }
            for (int c = 0; c < 3; c++) {
                rgba[4 * vertex + c] = component(
                        color, face, vertex, c, Channel.BASE_COLOR.fallback().value());
            }
            rgba[4 * vertex + 3] = component(opacity, face, vertex, 0, 1);
        }
        attributes.remove(color);
        attributes.set(
                attributes.indexOf(opacity),
                new Attribute(
                        Attribute.Semantic.COLOR,
                        0,
                        DataArray.of(dress.color, 4, rgba).inSpace(ColorSpace.LINEAR),
                        overall ? Attribute.Binding.OVERALL : Attribute.Binding.PER_VERTEX,
                        null));
    }

    private static float component(
            @Nullable Attribute attribute, int face, int vertex, int component, double otherwise) {
        int row = attribute == null
                ? -1
                : attribute.row(
                        attribute.binding() == Attribute.Binding.OVERALL
                                ? 0
                                : attribute.binding() == Attribute.Binding.PER_PRIMITIVE ? face : vertex);
        return (float)
                (attribute == null || row < 0 ? otherwise : attribute.array().get(row, component));
    }

    private static @Nullable Attribute named(List<Attribute> attributes, String name) {
        for (Attribute attribute : attributes.subList(1, attributes.size())) {
            if (attribute.array().name().equals(name)) {
                return attribute;
            }
        }
        return null;
    }

    private IntRuns materials(Values values, int faceCount, Report report) {
        if (dress.subsets.isEmpty() && dress.hole < 0) {
            return INHERITED;
        }
        int[] materials = new int[faceCount];
        Arrays.fill(materials, -1);
        for (Subset subset : dress.subsets) {
            paint(
                    materials,
                    new Values(subset.prim, values.time()),
                    "indices",
                    subset.material,
                    report.on(subset.prim));
        }
        paint(materials, values, HOLES, dress.hole, report);
        IntRuns.Builder runs = new IntRuns.Builder(-1);
        for (int face = 0; face < faceCount; face++) {
            runs.set(face, materials[face]);
        }
        return runs.build();
    }

    private static void paint(int[] materials, Values values, String name, int material, Report report) {
        int[] faces = values.ints(name);
        for (int face : faces) {
            if (face >= 0 && face < materials.length) {
                materials[face] = material;
            }
        }
        if (!Blocks.within(faces, 0, materials.length)) {
            report.add(
                    UsdSchemaRules.TOPOLOGY,
                    name,
                    name,
                    "." + name + " names faces beyond the " + Words.grouped(materials.length)
                            + " of the mesh. They are passed over.");
        }
    }
}
