package scenelens.format.fbx;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.fbx.look.MaterialReader;
import scenelens.format.fbx.mesh.Geometry;
import scenelens.format.fbx.motion.Inheritance;
import scenelens.format.fbx.motion.Movable;
import scenelens.format.fbx.motion.PivotStack;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.FbxObject;
import scenelens.format.fbx.object.Properties;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Skin;
import scenelens.scene.rig.Trs;
import scenelens.scene.shape.Mesh;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Turns Models into nodes. */
final class NodeBuilder {
    private static final Set<String> SKELETON = Set.of("LimbNode", "Limb", "Root");

    private final FbxDocument document;
    private final Map<FbxObject, Geometry> geometries;
    private final MaterialReader materials;
    private final FbxSource source;
    private final Map<FbxObject, List<FbxObject>> children = new HashMap<>();
    private final Map<FbxObject, NodeKey> keys = new HashMap<>();
    private final Set<FbxObject> bound = new HashSet<>();
    private final Map<Dressed, Mesh> meshes = new HashMap<>();
    private final Map<Bound, Skin> skins = new LinkedHashMap<>();
    private final List<Movable> movables = new ArrayList<>();
    private final Map<FbxObject, Built> built = new LinkedHashMap<>();

    /** A geometry in a Model's materials. */
    private record Dressed(FbxObject geometry, List<Integer> materials) {}

    /** A geometry's skin under a Model's geometric transform. */
    private record Bound(FbxObject geometry, Matrix4dc geometric) {}

    /** What has become of a Model. */
    record Built(Movable movable, List<Geometry> geometries) {}

    NodeBuilder(FbxDocument document, Map<FbxObject, Geometry> geometries, MaterialReader materials, FbxSource source) {
        this.document = document;
        this.geometries = geometries;
        this.materials = materials;
        this.source = source;
        geometries.values().forEach(geometry -> geometry.clusters().forEach(cluster -> bound.add(cluster.joint())));
    }

    /** The file's root, still without its rig. */
    AssetNode.Builder root() throws FileException {
        List<FbxObject> models = document.objects().all("Model");
        List<FbxObject> tops = new ArrayList<>();
        for (FbxObject model : models) {
            List<FbxObject> parents = model.outputs("Model");
            (parents.isEmpty() ? tops : children.computeIfAbsent(parents.get(0), unused -> new ArrayList<>()))
                    .add(model);
        }
        List<AssetNode> nodes = new ArrayList<>();
        for (FbxObject top : tops) {
            nodes.add(node(top, null, 2));
        }
        for (FbxObject model : models) {
            if (!built.containsKey(model)) {
                String message = Words.quoted(model.name())
                        + " hangs in a circle of parents, and is shown at the root. Export the file again.";
                document.report("circle", Finding.of(FileRules.DAMAGED, 1, message), model.record());
                children.getOrDefault(model.outputs("Model").get(0), new ArrayList<>())
                        .remove(model);
                tops.add(model);
                nodes.add(node(model, null, 2));
            }
        }
        // A file that is cut short has lost its connections.
        List<Mesh> loose = geometries.entrySet().stream()
                .filter(entry -> !document.file().whole()
                        && entry.getKey().outputs("Model").isEmpty())
                .map(entry -> dressed(new Dressed(entry.getKey(), List.of())))
                .toList();
        return AssetNode.builder("", AssetNode.WHOLE_FILE)
                .children(nodes)
                .shapes(loose)
                .shownChildren(shown(tops, false, 0));
    }

    List<Skin> skins() {
        return List.copyOf(skins.values());
    }

    /** Parents first. */
    List<Movable> movables() {
        return movables;
    }

    Map<FbxObject, Built> built() {
        return built;
    }

    private NodeKey key(FbxObject model) {
        return keys.computeIfAbsent(model, unused -> new NodeKey(model.name()));
    }

    private AssetNode node(FbxObject model, @Nullable Movable parent, int depth) throws FileException {
        Limits.check("the nesting of nodes", depth, document.context().limits().nesting());
        document.context().progress().checkCancelled();
        PivotStack stack = PivotStack.of(model.properties());
        Inheritance.Placed place = Inheritance.of(model.properties())
                .place(stack.local(), parent == null ? Inheritance.Placed.ROOT : parent.rest());
        List<FbxObject> own = model.inputs("Geometry").stream()
                .filter(geometries::containsKey)
                .distinct()
                .toList();
        List<Geometry> read = own.stream().map(this::geometry).toList();
        Trs geometric = stack.geometric();
        Matrix4dc offset = orIdentity(geometric.matrix());
        boolean apart = !own.isEmpty() && offset != AssetNode.IDENTITY;
        NodeKey holder = apart ? new NodeKey(model.name()) : key(model);
        Movable movable = new Movable(
                key(model),
                model.properties(),
                parent,
                place,
                holder,
                read.isEmpty() ? List.of() : read.get(0).sliders());
        movables.add(movable);

        List<FbxObject> below = children.getOrDefault(model, List.of());
        List<AssetNode> nodes = new ArrayList<>();
        for (FbxObject child : below) {
            nodes.add(node(child, movable, depth + 1));
        }
        List<Mesh> shapes = own.stream()
                .map(geometry -> dressed(new Dressed(geometry, materials.of(model))))
                .toList();
        Skin skin = own.isEmpty() ? null : skin(new Bound(own.get(0), offset));
        List<NodeRig.BlendShape> sliders =
                read.isEmpty() ? List.of() : read.get(0).blendShapes();
        if (apart) {
            nodes.add(attached(
                            model.name() + " geometry",
                            "Geometric transform",
                            new NodeRig(holder, geometric, false, skin, sliders, null, null))
                    .shapes(shapes)
                    .build());
        }
        Properties attribute =
                model.inputs("NodeAttribute").stream().findFirst().orElse(model).properties();
        if (model.is("Camera") || model.is("Light")) {
            nodes.add(optics(model, attribute));
        }
        boolean isJoint = SKELETON.contains(model.subclass()) || bound.contains(model);
        AssetNode node = AssetNode.builder(model.name(), model.subclass().isEmpty() ? "Model" : model.subclass())
                .transform(orIdentity(place.matrix()))
                .children(nodes)
                .shownChildren(shown(below, model.is("LodGroup"), nodes.size() - below.size()))
                .shapes(apart ? List.of() : shapes)
                .rigging(new NodeRig(
                        key(model),
                        place.parts(),
                        isJoint,
                        apart ? null : skin,
                        apart ? List.of() : sliders,
                        null,
                        null))
                .stated(new ModelFacts(
                        model.properties(), attribute, model.record().value(0)))
                .build();
        source.mark(model.record().span(), links -> links.to(node));
        built.put(model, new Built(movable, read));
        return node;
    }

    private Geometry geometry(FbxObject object) {
        return Objects.requireNonNull(geometries.get(object));
    }

    private static Matrix4dc orIdentity(Matrix4dc matrix) {
        return matrix.equals(AssetNode.IDENTITY, 0) ? AssetNode.IDENTITY : matrix;
    }

    private static AssetNode.Builder attached(String name, String kind, NodeRig rigging) {
        return AssetNode.builder(name, kind)
                .transform(Objects.requireNonNull(rigging.rest()).matrix())
                .rigging(rigging);
    }

    private AssetNode optics(FbxObject model, Properties stated) {
        boolean camera = model.is("Camera");
        if (model.inputs().stream().anyMatch(link -> link.property().equals("LookAtProperty"))) {
            document.skipped(
                    new Noun("aim of a camera or light at a target", "aims of cameras and lights at targets"),
                    "are not applied: the stated rotation holds",
                    model.record());
        }
        NodeRig rigging = new NodeRig(
                new NodeKey(model.name()),
                new Trs(new Vector3d(), camera ? Optics.CAMERA_TURN : Optics.LIGHT_TURN, new Vector3d(1)),
                false,
                null,
                List.of(),
                camera ? Optics.lens(model.name(), stated, document.isFromBlender()) : null,
                camera ? null : Optics.light(model.name(), stated));
        return attached(model.name() + (camera ? " view" : " beam"), "NodeAttribute", rigging)
                .build();
    }

    /** Null where all are. Of levels of detail only the first is; {@code further} children follow the Models. */
    private static @Nullable BitSet shown(List<FbxObject> models, boolean levels, int further) {
        BitSet shown = new BitSet();
        for (int m = 0; m < models.size(); m++) {
            shown.set(m, levels ? m == 0 : models.get(m).properties().number("Visibility", 1) > 0);
        }
        shown.set(models.size(), models.size() + further);
        return shown.cardinality() == models.size() + further ? null : shown;
    }

    /** A number beyond the Model's list stands for its first material. */
    private Mesh dressed(Dressed key) {
        return meshes.computeIfAbsent(key, unused -> {
            Geometry geometry = geometry(key.geometry);
            Mesh mesh = geometry.mesh()
                    .withMaterials(geometry.mesh()
                            .materials()
                            .map(own -> key.materials.isEmpty()
                                    ? -1
                                    : key.materials.get(own >= 0 && own < key.materials.size() ? own : 0)));
            source.mark(key.geometry.record().span(), links -> links.to(mesh));
            geometry.spans().forEach((array, span) -> source.mark(span, links -> links.to(array)));
            return mesh;
        });
    }

    private @Nullable Skin skin(Bound key) {
        Geometry geometry = geometry(key.geometry);
        List<Geometry.Cluster> clusters = geometry.clusters();
        return clusters.isEmpty()
                ? null
                : skins.computeIfAbsent(
                        key,
                        unused -> new Skin(
                                geometry.skinName(),
                                clusters.stream()
                                        .map(cluster -> key(cluster.joint()))
                                        .toList(),
                                clusters.stream()
                                        .<Matrix4dc>map(
                                                cluster -> cluster.toJoint().mul(key.geometric, new Matrix4d()))
                                        .toList(),
                                null,
                                new Matrix4d(clusters.get(0).jointBind())
                                        .mul(clusters.get(0).toJoint())
                                        .mul(key.geometric)));
    }
}
