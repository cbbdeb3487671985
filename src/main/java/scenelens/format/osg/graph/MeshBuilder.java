package scenelens.format.osg.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.SetList;
import scenelens.format.osg.object.Value;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;

/** Makes a mesh from a Geometry of any version. Shared geometries and arrays stay shared. */
final class MeshBuilder {
    /** Vertices that a file's sets may claim beyond their arrays before the sets are cut: a count costs it no bytes. */
    private static final int EXCESS_VERTICES = 1_000_000;

    /** A strip's vertex takes up to three corners, and corners are counted in an int. */
    private static final int CORNERS_PER_VERTEX = 4;

    /** An array, and how a geometry uses it. */
    private record Use(OsgObject array, int @Nullable [] indices, String binding) {}

    private record Meaning(OsgObject array, Attribute.Semantic semantic) {}

    private final Limits limits;
    private final Unread unread;
    private final OsgSource source;
    private final @Nullable Places places;
    private final Map<OsgObject, Mesh> meshes = new HashMap<>();
    private final Map<Meaning, DataArray> arrays = new HashMap<>();
    private long excess;

    MeshBuilder(Limits limits, Unread unread, OsgSource source, @Nullable Places places) {
        this.places = places;
        this.limits = limits;
        this.unread = unread;
        this.source = source;
    }

    Mesh mesh(OsgObject geometry, int material) throws FileException {
        Mesh mesh = meshes.get(geometry);
        if (mesh == null) {

            List<Attribute> attributes = attributes(geometry);
            SetList stored = Objects.requireNonNullElseGet(
                    geometry.get("PrimitiveSetList").first(SetList.class), SetList::new);
            mesh = new Mesh(
                    geometry.name(),
                    attributes,
                    bounded(geometry, stored.sets(), attributes.get(0).length()),
                    IntRuns.constant(material),
                    null,
                    OsgFields.of(geometry));
            meshes.put(geometry, mesh);
            if (places != null) {
                places.geometries().put(mesh, geometry);
            }
            source.add(mesh, geometry, stored.lines());
        }
        return mesh;
    }

    private List<PrimitiveSet> bounded(OsgObject geometry, List<PrimitiveSet> sets, int vertices) throws FileException {
        long drawn = 0;
        for (int s = 0; s < sets.size(); s++) {
            PrimitiveSet set = sets.get(s);
            long over = set instanceof PrimitiveSet.Indexed
                    ? 0
                    : Math.min(set.length(), (long) set.vertex(set.length()) - vertices);
            if (over > EXCESS_VERTICES - excess) {
                unread.damaged(
                        geometry, "a primitive set counts far more vertices than its geometry has", "It is not drawn.");
                sets.set(s, new PrimitiveSet.Range(set.mode(), 0, 0));
            } else {
                excess += Math.max(0, over);
                drawn += set.length();
            }
        }
        Limits.check(
                "the number of vertices that one geometry draws", drawn, limits.arrayEntries() / CORNERS_PER_VERTEX);
        return sets;
    }

    private List<Attribute> attributes(OsgObject geometry) {
        List<Attribute> found = new ArrayList<>();
        add(found, single(geometry, "Vertex"), Attribute.Semantic.POSITION, 0, "Vertices");
        if (found.isEmpty()) {
            found.add(
                    Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("Vertices", 3, new float[0]), null));
        }
        add(found, single(geometry, "Normal"), Attribute.Semantic.NORMAL, 0, "Normals");
        add(found, single(geometry, "Color"), Attribute.Semantic.COLOR, 0, "Colours");
        add(found, single(geometry, "SecondaryColor"), Attribute.Semantic.COLOR, 1, "Secondary colours");
        List<Value> units = several(geometry, "TexCoord");
        for (int unit = 0; unit < units.size(); unit++) {
            add(found, units.get(unit), Attribute.Semantic.TEXCOORD, unit, "Texture coordinates " + unit);
        }
        add(found, single(geometry, "FogCoord"), Attribute.Semantic.OTHER, 0, OsgArrays.FOG);
        List<Value> slots = several(geometry, "VertexAttrib");
        for (int slot = 0; slot < slots.size(); slot++) {
            add(found, slots.get(slot), Attribute.Semantic.OTHER, slot, OsgArrays.SLOT + slot);
        }
        return found;
    }

    private static Value single(OsgObject geometry, String what) {
        return geometry.get(geometry.has(what + "Data") ? what + "Data" : what + "Array");
    }

    private static List<Value> several(OsgObject geometry, String what) {
        return geometry.get(geometry.has(what + "Data") ? what + "Data" : what + "ArrayList")
                .rows();
    }

    private void add(List<Attribute> found, Value stored, Attribute.Semantic semantic, int unit, String name) {
        Use use = use(stored);
        OsgArray values = use == null ? null : use.array().get("vector").first(OsgArray.class);
        if (use == null || values == null) {
            return;
        }
        DataArray array = arrays.computeIfAbsent(
                new Meaning(use.array(), semantic),
                unused -> OsgArrays.toModel(
                        values,
                        semantic,
                        use.array().name().isEmpty() || semantic == Attribute.Semantic.OTHER
                                ? name
                                : use.array().name()));
        source.add(array, use.array(), values);
        if (places != null) {
            places.link(array, values);
        }
        boolean alwaysPerVertex = semantic == Attribute.Semantic.POSITION || semantic == Attribute.Semantic.TEXCOORD;
        found.add(new Attribute(
                semantic,
                unit,
                array,
                alwaysPerVertex ? Attribute.Binding.PER_VERTEX : binding(use.binding()),
                use.indices()));
    }

    /** Old files have the indices and the binding beside the array. Current ones have both inside it. */
    private @Nullable Use use(Value stored) {
        List<OsgObject> objects = stored.all(OsgObject.class);
        if (objects.isEmpty()) {
            return null;
        }
        OsgObject array = objects.get(0);
        OsgObject container = array.get("UserDataContainer").object();
        OsgObject indices = objects.size() > 1
                ? objects.get(1)
                : container == null ? null : container.get("UDC_UserData").object();
        OsgArray values = indices == null ? null : indices.get("vector").first(OsgArray.class);
        if (places != null && values != null) {
            places.link(values.values(), values);
        }
        return new Use(
                array,
                values == null ? null : values.indices(),
                (array.has("Binding") ? array.get("Binding") : stored).text());
    }

    private static Attribute.Binding binding(String word) {
        return Arrays.stream(Attribute.Binding.values())
                .filter(binding -> word.equals("BIND_" + binding))
                .findFirst()
                .orElse(Attribute.Binding.OFF);
    }
}
