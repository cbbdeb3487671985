package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.format.io.Rereading;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Material;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Words;

/** Reads a glTF's graph. Each mesh primitive becomes a mesh, and a broken part is left out with a finding. */
final class GltfReader {

    private static final Pattern NUMBERED = Pattern.compile("(TEXCOORD|COLOR|JOINTS|WEIGHTS)_(\\d{1,3})");

    private static final Map<String, Semantic> BLENDED =
            Map.of("POSITION", Semantic.BLEND_SHAPE, "NORMAL", Semantic.BLEND_NORMAL);
    static final Conventions CONVENTIONS =
            new Conventions(UpAxis.Y, 1.0, 0, Conventions.UvOrigin.TOP_LEFT, false, false);

    /** glTF has a primitive without normals shaded flat. */
    private static final IntRuns FLAT = IntRuns.constant(0);

    private final Container container;
    private final GlTF gltf;
    private final ReadContext context;
    private final AccessorReader accessors;
    private final RigReader rigs;
    private final List<Material> materials;
    private final Map<Integer, List<Mesh>> meshes = new HashMap<>();
    private final Map<Integer, AssetNode> nodes = new HashMap<>();
    private final Map<Mesh, Place> places = new HashMap<>();
    private final Set<AssetNode> hidden = new HashSet<>();
    private final Set<Integer> ancestors = new HashSet<>();

    /**
     * Where in the JSON a mesh came from.
     *
     * @param accessors per attribute, the place of its accessor's number within the primitive
     */
    record Place(int mesh, int primitive, List<JsonPointer> accessors) {}

    /** A file with what a save needs to patch it. */
    record Document(
            Asset asset, Container container, Buffers buffers, AccessorReader accessors, Map<Mesh, Place> places) {}

    private GltfReader(Container container, Buffers buffers, List<Material> materials, ReadContext context) {
        this.container = container;
        this.gltf = container.gltf();
        this.context = context;
        this.accessors = new AccessorReader(gltf, buffers);
        this.rigs = new RigReader(container.json(), accessors, context);
        this.materials = materials;
    }

    static Document read(ReadContext context) throws IOException {
        Container container = Container.read(context);
        Extensions.check(container.json(), context.findings());
        GltfNotes notes = Inventory.of(container.json(), context);
        PathSearch search = new PathSearch(context.file());
        Buffers buffers = new Buffers(container, context, search);
        List<Material> materials = new MaterialReader(container, buffers, search, context).all();
        GltfReader reader = new GltfReader(container, buffers, materials, context);
        AssetNode root = reader.root().toBuilder()
                .fallbackMaterial(GltfMaterial.DEFAULT)
                .rig(reader.rigs.rig())
                .build();
        Asset asset = Asset.of(context.file(), "gltf", root, materials, CONVENTIONS)
                .withStated(notes)
                .withCompanions(buffers.files());
        Asset linked = asset.withSource(new GltfSource(asset, reader.places, Rereading.of(context)));
        return new Document(linked, container, buffers, reader.accessors, reader.places);
    }

    /** One scene is the root itself. Several are a choice, and a file with none shows whatever has no parent. */
    private AssetNode root() throws IOException {
        List<AssetNode> scenes = new ArrayList<>();
        for (Scene scene : Parts.all(gltf.getScenes())) {
            JsonNode json = container.json().path("scenes").path(scenes.size());
            scenes.add(withChildren(
                            AssetNode.builder(scene == null ? "" : Parts.orEmpty(scene.getName()), "scene"),
                            nodes(scene == null ? null : scene.getNodes()))
                    .stated(GltfNotes.of(json, List.of()))
                    .build());
        }
        if (scenes.size() == 1) {
            return scenes.get(0);
        } else if (scenes.size() > 1) {
            BitSet shown = new BitSet();
            shown.set(Math.min(Parts.orZero(gltf.getScene()), scenes.size() - 1));
            return AssetNode.builder("", "scenes")
                    .children(scenes)
                    .shownChildren(shown)
                    .build();
        }
        Set<Integer> parentless = IntStream.range(0, Parts.all(gltf.getNodes()).size())
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        Parts.all(gltf.getNodes()).stream()
                .filter(Objects::nonNull)
                .flatMap(node -> Parts.all(node.getChildren()).stream())
                .filter(Objects::nonNull)
                .forEach(parentless::remove);
        List<Mesh> loose = gltf.getNodes() != null
                ? List.of()
                : IntStream.range(0, Parts.all(gltf.getMeshes()).size())
                        .mapToObj(this::mesh)
                        .flatMap(List::stream)
                        .toList();
        return withChildren(AssetNode.builder("", "scene"), nodes(List.copyOf(parentless)))
                .shapes(loose)
                .build();
    }

    private List<AssetNode> nodes(@Nullable List<Integer> indices) throws IOException {
        Limits.check("the nesting of nodes", ancestors.size(), context.limits().nesting());
        List<AssetNode> found = new ArrayList<>();
        for (Integer index : Parts.all(indices)) {
            Node node;
            try {
                node = Parts.entry(gltf.getNodes(), index, "node");
                if (ancestors.contains(index)) {
                    throw new FileException("node " + index + " is its own ancestor");
                }
            } catch (FileException e) {
                Parts.leftOut("A child", e, context);
                continue;
            }
            found.add(node(index, node));
        }
        return found;
    }

    private AssetNode node(int index, Node node) throws IOException {
        AssetNode built = nodes.get(index);
        if (built == null) {
            context.progress().step(nodes.size(), gltf.getNodes().size());
            ancestors.add(index);
            JsonNode json = container.json().path("nodes").path(index);
            NodeRig rigging = rigs.node(index);
            List<Mesh> own = node.getMesh() == null ? List.of() : mesh(node.getMesh());
            List<AssetNode> children = nodes(node.getChildren());
            JsonNode instanced =
                    json.path("extensions").path(Extensions.GPU_INSTANCING).path("attributes");
            try {
                if (!instanced.isEmpty()) {
                    children.addAll(GpuInstances.of(instanced, own, rigging, accessors, context.limits()));
                    own = List.of();
                }
            } catch (IOException e) {
                Parts.leftOut("The instancing of node " + index, e, context);
            }
            built = withChildren(AssetNode.builder(Parts.orEmpty(node.getName()), "node"), children)
                    .transform(transform(json))
                    .shapes(own)
                    .rigging(rigging)
                    .stated(GltfNotes.ofNode(json, index))
                    .build();
            if (!json.path("extensions")
                    .path(Extensions.VISIBILITY)
                    .path("visible")
                    .asBoolean(true)) {
                hidden.add(built);
            }
            ancestors.remove(index);
            nodes.put(index, built);
        }
        return built;
    }

    private AssetNode.Builder withChildren(AssetNode.Builder parent, List<AssetNode> children) {
        BitSet shown = new BitSet();
        IntStream.range(0, children.size())
                .filter(i -> !hidden.contains(children.get(i)))
                .forEach(shown::set);
        return parent.children(children).shownChildren(shown.cardinality() == children.size() ? null : shown);
    }

    private static Matrix4dc transform(JsonNode node) {
        Matrix4d matrix = node.path("matrix").size() == 16
                ? new Matrix4d().set(JsonProperties.numbers(node.path("matrix"), new double[16]))
                : RigReader.trs(node).matrix();
        return matrix.equals(AssetNode.IDENTITY, 0) ? AssetNode.IDENTITY : matrix.determineProperties();
    }

    private List<Mesh> mesh(int index) {
        return meshes.computeIfAbsent(index, unused -> {
            List<Mesh> parts = new ArrayList<>();
            try {
                var mesh = Parts.entry(gltf.getMeshes(), index, "mesh");
                List<MeshPrimitive> primitives = Parts.all(mesh.getPrimitives());
                for (int p = 0; p < primitives.size(); p++) {
                    String name = Parts.orEmpty(mesh.getName()) + (primitives.size() > 1 ? " [" + p + "]" : "");
                    primitive(
                                    name.strip(),
                                    Parts.entry(primitives, p, "primitive"),
                                    new Place(index, p, new ArrayList<>()))
                            .ifPresent(parts::add);
                }
            } catch (FileException e) {
                Parts.leftOut("A mesh", e, context);
            }
            return parts;
        });
    }

    private Optional<Mesh> primitive(String name, MeshPrimitive primitive, Place place) {
        JsonNode json = container.json().path("meshes").path(place.mesh());
        String label = "primitive " + place.primitive() + " of mesh " + place.mesh();
        context.progress().checkCancelled();
        try {
            Map<String, Integer> named = Parts.required(primitive.getAttributes(), "its list of attributes");
            Attribute positions = attribute("POSITION", named.get("POSITION"), 0);
            List<Attribute> attributes = new ArrayList<>(List.of(positions));
            place.accessors().add(JsonPointer.compile("/attributes/POSITION"));
            for (String key : new TreeSet<>(named.keySet())) {
                try {
                    if (!key.equals("POSITION")) {
                        attributes.add(attribute(key, named.get(key), attributes.size()));
                        place.accessors().add(JsonPointer.compile("/attributes").appendProperty(key));
                    }
                } catch (IOException e) {
                    Parts.leftOut(Words.quoted(key) + " of " + label, e, context);
                }
            }
            blendShapes(json, place, attributes);
            Mode mode = primitive.getMode() == null ? Mode.TRIANGLES : Mode.values()[primitive.getMode()];
            PrimitiveSet set = primitive.getIndices() == null
                    ? accessors.unindexed(
                            named.get("POSITION"), mode, positions.array().rows())
                    : accessors.indices(primitive.getIndices(), mode);
            Mesh mesh = new Mesh(
                    name,
                    attributes,
                    List.of(set),
                    IntRuns.constant(material(primitive.getMaterial(), label)),
                    named.containsKey("NORMAL") ? null : FLAT,
                    GltfNotes.ofPrimitive(
                            json,
                            place.primitive(),
                            container
                                    .json()
                                    .path("extensions")
                                    .path(Extensions.VARIANTS)
                                    .path("variants"),
                            materials));
            places.put(mesh, place);
            return Optional.of(mesh);
        } catch (IOException e) {
            Parts.leftOut("The " + label, e, context);
            return Optional.empty();
        }
    }

    /** They are attributes, so that every edit of the vertices carries them along. */
    private void blendShapes(JsonNode mesh, Place place, List<Attribute> attributes) {
        JsonNode targets = mesh.path("primitives").path(place.primitive()).path("targets");
        for (int t = 0; t < targets.size(); t++) {
            String name = RigReader.targetName(mesh, t);
            for (Map.Entry<String, JsonNode> offsets : targets.path(t).properties()) {
                String label = "Blend shape " + name + ": " + offsets.getKey();
                try {
                    DataArray array = accessors.array(offsets.getValue().asInt(-1), label);
                    attributes.add(new Attribute(
                            array.components() != 3
                                    ? Semantic.BLEND_OTHER
                                    : BLENDED.getOrDefault(offsets.getKey(), Semantic.BLEND_OTHER),
                            t,
                            array,
                            Attribute.Binding.PER_VERTEX,
                            null));
                    place.accessors().add(JsonPointer.compile("/targets/" + t).appendProperty(offsets.getKey()));
                } catch (IOException e) {
                    Parts.leftOut(Words.quoted(label), e, context);
                }
            }
        }
    }

    private int material(@Nullable Integer index, String label) {
        if (index != null && (index < 0 || index >= materials.size())) {
            context.findings()
                    .add(
                            index.toString(),
                            Finding.of(
                                    MaterialRules.UNDEFINED,
                                    1,
                                    "The " + label + " names material " + index + " of " + materials.size()
                                            + ", so it gets glTF's default one."));
            return -1;
        }
        return index == null ? -1 : index;
    }

    private Attribute attribute(String key, @Nullable Integer accessor, int place) throws IOException {
        DataArray array = accessors.array(accessor, key);
        Matcher numbered = NUMBERED.matcher(key);
        Semantic semantic = numbered.matches()
                ? Semantic.valueOf(numbered.group(1))
                : key.equals("POSITION") || key.equals("NORMAL") ? Semantic.valueOf(key) : Semantic.OTHER;
        int wanted = semantic == Semantic.TEXCOORD
                ? 2
                : semantic.deforms() || (semantic == Semantic.COLOR && array.components() == 4) ? 4 : 3;
        if (semantic != Semantic.OTHER && array.components() != wanted) {
            throw new FileException(key + " has " + Words.count(array.components(), "component") + ", not " + wanted);
        }
        int unit = numbered.matches() ? Integer.parseInt(numbered.group(2)) : semantic == Semantic.OTHER ? place : 0;
        return new Attribute(semantic, unit, array, Attribute.Binding.PER_VERTEX, null);
    }
}
