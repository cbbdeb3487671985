package scenelens.format.osg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.format.TextureFiles;
import scenelens.format.WriteContext;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Mesh;
import scenelens.scene.Property;
import scenelens.scene.Shape;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Makes the objects of an asset's graph: the inverse of {@link GraphBuilder}. What is shared stays shared. */
final class NodeObjects {
    /** The classes whose every effect on the picture the model keeps. */
    private static final Set<String> KEPT = Set.of(
            "Group",
            "Geode",
            "Billboard",
            "MatrixTransform",
            "PositionAttitudeTransform",
            "AutoTransform",
            "Switch",
            "Sequence",
            "LOD",
            "PagedLOD",
            "ProxyNode",
            "LightSource");

    private final Asset asset;
    private final Schema schema;
    private final WriteContext context;
    private final boolean fromOsg;
    private final StateObjects states;
    private final Map<Shape, List<OsgObject>> geometries = new HashMap<>();
    private final Map<Object, OsgObject> made = new HashMap<>();

    NodeObjects(Asset asset, Schema schema, WriteContext context) {
        this.asset = asset;
        this.schema = schema;
        this.context = context;
        this.fromOsg = asset.format().startsWith("osg");
        this.states = new StateObjects(asset, schema, context, fromOsg);
    }

    /** An object with a name, and with the fields and descriptions that the properties list. */
    static OsgObject described(
            Schema schema, String className, String name, List<Property> properties, WriteContext context) {
        OsgObject object = Listed.restore(new OsgObject(schema.get(className), 0), properties);
        if (!name.isEmpty()) {
            object.put("Name", Value.of(name));
        }
        List<String> descriptions = properties.stream()
                .filter(each -> each.name().equals(Nodes.DESCRIPTION))
                .map(Property::value)
                .toList();
        if (!descriptions.isEmpty()) {
            object.put(
                    "UserDataContainer",
                    Value.of(new OsgObject(schema.get("DefaultUserDataContainer"), 0)
                            .put("UDC_Descriptions", Value.column(descriptions))));
        }
        if (properties.stream().anyMatch(each -> each.name().startsWith(Nodes.USER_VALUE))) {
            context.lose("User values.");
        }
        return object;
    }

    OsgObject root(Progress progress) throws IOException {
        GeometryObjects maker = new GeometryObjects(schema, states, context, fromOsg);
        List<Mesh> meshes = new ArrayList<>();
        for (Shape shape : asset.shapes()) {
            if (shape instanceof Mesh mesh) {
                meshes.add(mesh);
            } else {
                context.lose("The shape " + Words.quoted(shape.name()) + ", which is no mesh.");
            }
        }
        List<GeometryObjects.Prepared> prepared =
                Parallel.map(meshes.size(), progress, i -> maker.prepare(meshes.get(i)));
        for (int i = 0; i < meshes.size(); i++) {
            geometries.put(meshes.get(i), maker.geometries(prepared.get(i)));
        }
        return node(asset.root());
    }

    int geometryCount() {
        return geometries.values().stream().mapToInt(List::size).sum();
    }

    private OsgObject node(AssetNode node) throws IOException {
        OsgObject object = made.get(node);
        if (object == null) {
            object = described(schema, classOf(node), node.name(), fromOsg ? node.properties() : List.of(), context);
            if (object.is("Geode")) {
                drawables(node, object);
            } else {
                children(node, object);
            }
            if (object.is("MatrixTransform")) {
                object.put("Matrix", Nodes.stored(node.transform()));
            } else if (!Nodes.transform(object).equals(node.transform(), 0)) {
                object = new OsgObject(schema.get("MatrixTransform"), 0)
                        .put("Matrix", Nodes.stored(node.transform()))
                        .put("Children", Value.column(List.of(object)));
            }
            states.attach(
                    object,
                    node.material(),
                    !node.transform().getScale(new Vector3d()).equals(new Vector3d(1), 1e-4));
            made.put(node, object);
        }
        return object;
    }

    private String classOf(AssetNode node) {
        boolean moves = !node.transform().equals(AssetNode.IDENTITY, 0);
        if (fromOsg && KEPT.contains(node.kind())) {
            OsgObject own = Listed.restore(new OsgObject(schema.get(node.kind()), 0), node.properties());
            return own.is("Transform") && !Nodes.transform(own).equals(node.transform(), 0)
                    ? "MatrixTransform"
                    : node.kind();
        } else if (fromOsg && !node.kind().equals("Geometry") && !node.kind().equals("Node")) {
            context.lose("The class " + Words.quoted(node.kind())
                    + ": a plain group, switch or transform stands in for it.");
        }
        return node.shownChildren() != null
                ? "Switch"
                : moves
                        ? "MatrixTransform"
                        : node.children().isEmpty() && node.shapes().size() == 1 ? "Geode" : "Group";
    }

    /** A Geode's children in the model are a Billboard's positions, or drawables that are not interpreted. */
    private void drawables(AssetNode node, OsgObject geode) {
        List<AssetNode> holders = new ArrayList<>(List.of(node));
        holders.addAll(node.children());
        for (AssetNode holder : holders) {
            Vector3d position =
                    holder == node ? new Vector3d() : holder.transform().getTranslation(new Vector3d());
            for (Shape shape : holder.shapes()) {
                for (OsgObject geometry : geometries.getOrDefault(shape, List.of())) {
                    geode.edit("Drawables").addRow().add(geometry);
                    if (geode.is("Billboard")) {
                        geode.edit("PositionList").addRow().items().addAll(List.of(position.x, position.y, position.z));
                    }
                }
            }
            if (!holder.children().isEmpty() && holder != node) {
                context.lose("Nodes below a Geode's drawables.");
            }
        }
    }

    private void children(AssetNode node, OsgObject group) throws IOException {
        List<OsgObject> children = new ArrayList<>();
        for (AssetNode child : node.children()) {
            children.add(node(child));
        }
        for (Shape shape : node.shapes()) {
            List<OsgObject> drawables = geometries.getOrDefault(shape, List.of());
            if (!drawables.isEmpty()) {
                children.add(made.computeIfAbsent(
                        shape, unused -> described(schema, "Geode", shape.name(), List.of(), context)
                                .put("Drawables", Value.column(drawables))));
            }
        }
        BitSet shown = node.shownChildren();
        if (!children.isEmpty()) {
            group.put("Children", Value.column(children));
        }
        if (group.is("Switch") && shown != null && !children.isEmpty()) {
            group.put(
                    "ValueList",
                    Value.column(IntStream.range(0, children.size())
                            .mapToObj(i -> i >= node.children().size() || shown.get(i))
                            .toList()));
        } else if (group.is("PagedLOD") || group.is("ProxyNode")) {
            files(node, group, children.size());
        } else if (group.is("LightSource")) {
            node.properties().stream()
                    .filter(each -> each.name().equals("Light"))
                    .forEach(light -> group.put(
                            "Light",
                            Value.of(Listed.restore(
                                    new OsgObject(schema.get("Light"), 0), Listed.split(light.value())))));
        }
    }

    /** Children that are inline have an empty name, and come first. */
    private void files(AssetNode node, OsgObject group, int inline) throws IOException {
        List<String> names = new ArrayList<>(Collections.nCopies(inline, ""));
        for (AssetNode.ExternalFile file : node.externalFiles()) {
            names.add(file.path() == null ? file.written() : TextureFiles.link(file.path(), context.target()));
        }
        Value list = Value.column(names);
        if (group.is("PagedLOD")) {
            list.items()
                    .addAll(Value.list(Collections.nCopies(names.size(), Value.of(0, 1)))
                            .items());
            // Stated as empty, it has OpenSceneGraph look for the files beside this one.
            group.put("DatabasePath", new Value());
        }
        group.put(Nodes.fileField(group), list);
    }
}
