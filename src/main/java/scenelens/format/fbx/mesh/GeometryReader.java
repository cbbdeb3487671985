package scenelens.format.fbx.mesh;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.object.Notes;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.scene.Bounds;
import scenelens.scene.Property;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.ImportRules;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Reads a mesh's or a line's {@code Geometry}. Its arrays are inflated side by side. */
public final class GeometryReader {
    /** The elements that become attributes, by their kind. */
    private static final Map<String, Form> FORMS = Map.of(
            "Normal", new Form(Attribute.Semantic.NORMAL, "Normals", "NormalsIndex", 3),
            "UV", new Form(Attribute.Semantic.TEXCOORD, "UV", "UVIndex", 2),
            "Color", new Form(Attribute.Semantic.COLOR, "Colors", "ColorIndex", 4),
            "Tangent", new Form(Attribute.Semantic.OTHER, "Tangents", "TangentsIndex", 3),
            "Binormal", new Form(Attribute.Semantic.OTHER, "Binormals", "BinormalsIndex", 3));

    /** The artist's words for elements that the model has no place for. */
    private static final Map<String, String> BEYOND_MODEL = Map.of(
            "EdgeCrease", "subdivision creases",
            "VertexCrease", "subdivision creases",
            "PolygonGroup", "polygon groups",
            "Hole", "the marks on invisible faces",
            "UserData", "user data on polygons and vertices");

    /** How the names of version 6's texture layers begin, and the material's property that each stands for. */
    private static final Map<String, String> OLD_TEXTURES = Map.of(
            "Texture", "DiffuseColor",
            "Emissive_Textures", "EmissiveColor",
            "EmissiveTextures", "EmissiveColor",
            "AmbientTextures", "AmbientColor",
            "SpecularTextures", "SpecularColor",
            "ShininessTextures", "ShininessExponent",
            "TransparentTextures", "TransparentColor",
            "ReflectionTextures", "ReflectionColor",
            "BumpTextures", "Bump",
            "NormalMapTextures", "NormalMap");

    private final FbxDocument document;
    private final FbxObject object;
    private final FbxRecord record;
    private final Map<DataArray, FbxRecord.Span> spans = new LinkedHashMap<>();

    private record Form(Attribute.Semantic semantic, String values, String indices, int components) {}

    private GeometryReader(FbxDocument document, FbxObject object) {
        this.document = document;
        this.object = object;
        record = object.record();
    }

    /** Empty, with a finding, for one that cannot be read. For any thread. */
    public static Optional<Geometry> read(FbxDocument document, FbxObject object, Progress progress) {
        try {
            GeometryReader reader = new GeometryReader(document, object);
            return Optional.of(object.is("Line") ? reader.line() : reader.mesh(progress));
        } catch (IOException | UncheckedIOException e) {
            document.leftOut("The mesh " + Words.quoted(name(object)), e, object.record());
            return Optional.empty();
        }
    }

    /** Maya and 3ds Max name only the Model. */
    private static String name(FbxObject geometry) {
        return !geometry.name().isEmpty()
                ? geometry.name()
                : geometry.outputs("Model").stream()
                        .map(FbxObject::name)
                        .findFirst()
                        .orElse("");
    }

    private Geometry line() throws IOException {
        Polygons runs = Polygons.of(record.child("PointsIndex").numbers().ints());
        DataArray points = controlPoints(
                record.child("Points"), record.child("Points").numbers().floats());
        Mesh mesh = new Mesh(
                name(object),
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, points, runs.points())),
                List.of(new PrimitiveSet.Runs(Mode.LINE_STRIP, 0, runs.starts())));
        return new Geometry(mesh, List.of(), Map.of(), List.of(), "", List.of(), List.of(), spans);
    }

    private Geometry mesh(Progress progress) throws IOException {
        List<LayerElement> elements = record.children().stream()
                .filter(child -> child.name().startsWith(LayerElement.PREFIX))
                .map(LayerElement::new)
                .sorted(Comparator.comparingDouble(element -> element.record().number(0)))
                .toList();
        Decoded decoded = new Decoded();
        decoded.wantFloats(record.child("Vertices"));
        decoded.wantInts(record.child("PolygonVertexIndex"));
        for (LayerElement element : elements) {
            Optional.ofNullable(FORMS.get(element.kind())).ifPresent(form -> {
                decoded.wantFloats(element.record().child(form.values));
                decoded.wantInts(element.record().child(form.indices));
            });
        }
        decoded.run(progress);

        Polygons polygons = Polygons.of(decoded.ints(record.child("PolygonVertexIndex")));
        DataArray points = controlPoints(record.child("Vertices"), decoded.floats(record.child("Vertices")));
        Attribute positions = Attribute.perVertex(Attribute.Semantic.POSITION, points, polygons.points());
        List<Attribute> attributes = new ArrayList<>(List.of(positions));
        List<String> uvSets = new ArrayList<>();
        Map<String, Integer> units = new HashMap<>();
        for (LayerElement element : elements) {
            Form form = FORMS.get(element.kind());
            if (form != null && decoded.floats(element.record().child(form.values)).length > 0) {
                attributes.add(attribute(
                        element, form, units.merge(element.kind(), 1, Integer::sum) - 1, decoded, polygons, points));
                if (form.semantic == Attribute.Semantic.TEXCOORD) {
                    uvSets.add(element.name());
                }
            }
        }
        TangentFrames.fold(attributes, polygons, spans);
        Deformers deformers = new Deformers(document, object, positions, spans);
        attributes.addAll(deformers.attributes());

        IntRuns materials = IntRuns.constant(0);
        IntRuns groups = null;
        Map<String, IntRuns> textures = new LinkedHashMap<>();
        for (int e = elements.size() - 1; e >= 0; e--) {
            LayerElement element = elements.get(e);
            if (element.kind().equals("Material")) {
                materials = element.perPolygon("Materials");
            } else if (element.kind().equals("Smoothing")) {
                groups = Smoothing.groups(element, record, polygons, units.containsKey("Normal"));
            } else if (OLD_TEXTURES.containsKey(element.kind())
                    && element.record().child("TextureId").numbers().size() > 0) {
                textures.put(OLD_TEXTURES.get(element.kind()), element.perPolygon("TextureId"));
            }
        }
        Mesh mesh = new Mesh(
                name(object), attributes, polygons.sets(), materials, groups, notes(elements, points, polygons));
        return new Geometry(
                mesh,
                uvSets,
                textures,
                deformers.clusters(),
                deformers.skinName(),
                deformers.blendShapes(),
                deformers.sliders(),
                spans);
    }

    private Notes notes(List<LayerElement> elements, DataArray points, Polygons polygons) {
        List<Property> listed = new ArrayList<>(List.of(
                Property.numbers("Control points", points.rows()),
                Property.numbers("Polygon vertex indices", polygons.points().length)));
        if (record.child("Edges").exists()) {
            listed.add(Property.numbers("Edges", record.child("Edges").numbers().size()));
        }
        elements.forEach(element -> listed.add(element.shown()));
        List<String> beyond = new ArrayList<>(elements.stream()
                .flatMap(element -> Stream.ofNullable(BEYOND_MODEL.get(element.kind())))
                .toList());
        if (record.child("Smoothness").number(0) > 0
                && record.child("PreviewDivisionLevels").number(0) > 0) {
            listed.add(Property.numbers(
                    "PreviewDivisionLevels",
                    record.child("PreviewDivisionLevels").number(0)));
            beyond.add("subdivision: the cage is written");
        }
        return new Notes(listed, record.name().equals("Model") ? null : object.properties(), beyond);
    }

    /** Floats, unless they would blur a rigid mesh that lies far from its own origin. */
    private DataArray controlPoints(FbxRecord stated, float[] floats) throws IOException {
        DataArray array = DataArray.of("Control points", 3, whole(floats, 3));
        Bounds.Builder box = new Bounds.Builder();
        for (int at = 0; at + 2 < floats.length; at += 3) {
            box.add(floats[at], floats[at + 1], floats[at + 2]);
        }
        double reach = box.build().center().length();
        if (reach >= DataArray.FAR_FOR_FLOATS
                && reach > 100 * box.build().diagonal()
                && object.inputs("Deformer").isEmpty()) {
            array = DataArray.of(array.name(), 3, Arrays.copyOf(stated.numbers().doubles(), 3 * array.rows()));
        }
        return placed(array.storedAs("double3"), stated);
    }

    private DataArray placed(DataArray array, FbxRecord where) {
        spans.put(array, where.span());
        return array;
    }

    private static float[] whole(float[] values, int components) {
        return values.length % components == 0
                ? values
                : Arrays.copyOf(values, values.length / components * components);
    }

    private Attribute attribute(
            LayerElement element, Form form, int unit, Decoded decoded, Polygons polygons, DataArray points) {
        String name = form.values + (element.name().isEmpty() ? unit == 0 ? "" : " " + unit : " " + element.name());
        DataArray array = placed(
                DataArray.of(
                                name,
                                form.components,
                                whole(decoded.floats(element.record().child(form.values)), form.components))
                        .storedAs("double" + form.components + ", " + element.storage()),
                element.record());
        int[] indices =
                element.isIndexed(form.indices) ? decoded.ints(element.record().child(form.indices)) : null;
        int length = indices == null ? array.rows() : indices.length;
        LayerElement.Mapping mapping = element.mapping();
        // Some exporters say ByPolygon for a value at each corner.
        if (mapping != LayerElement.Mapping.CONTROL_POINT
                && mapping != LayerElement.Mapping.ALL
                && length == polygons.points().length) {
            mapping = LayerElement.Mapping.CORNER;
        }
        int wanted =
                switch (mapping) {
                    case CORNER -> polygons.points().length;
                    case CONTROL_POINT -> points.rows();
                    case POLYGON -> polygons.count();
                    case ALL -> 1;
                    case EDGE, UNKNOWN -> -1;
                };
        if (wanted < 0 || length < wanted) {
            String message = "The " + Words.quoted(name) + " of " + Words.quoted(name(object))
                    + (wanted < 0
                            ? " are mapped in no way that fits them, and are not used."
                            : " have " + Words.count(length, "value") + " where " + Words.grouped(wanted)
                                    + " belong. The rest count as absent.")
                    + " Export the file again.";
            document.report("", Finding.of(ImportRules.SHORT_LAYER, 1, message), element.record());
        }
        Attribute stated = new Attribute(form.semantic, unit, array, Attribute.Binding.PER_VERTEX, indices);
        return switch (mapping) {
            case CORNER ->
                length >= wanted
                        ? stated
                        : with(
                                stated,
                                stated.binding(),
                                IntStream.range(0, wanted).map(stated::row).toArray());
            case CONTROL_POINT ->
                with(
                        stated,
                        stated.binding(),
                        indices == null && length >= wanted
                                ? polygons.points()
                                : Arrays.stream(polygons.points())
                                        .map(stated::row)
                                        .toArray());
            case POLYGON -> with(stated, Attribute.Binding.PER_PRIMITIVE, indices);
            case ALL -> with(stated, Attribute.Binding.OVERALL, indices);
            case EDGE, UNKNOWN -> with(stated, Attribute.Binding.OFF, indices);
        };
    }

    private static Attribute with(Attribute old, Attribute.Binding binding, int @Nullable [] indices) {
        return new Attribute(old.semantic(), old.unit(), old.array(), binding, indices);
    }
}
