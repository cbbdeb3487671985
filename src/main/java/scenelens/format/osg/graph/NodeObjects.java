package scenelens.format.osg.graph;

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
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.ListedFields;
import scenelens.format.osg.stream.Nodes;
import scenelens.scene.Stated;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Makes the objects of an asset's graph: the inverse of {@link GraphBuilder}. What is shared stays shared. */
public final class NodeObjects {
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

    private final StateObjects states;
    private final Map<Shape, List<OsgObject>> geometries = new HashMap<>();
    private final Map<Object, OsgObject> made = new HashMap<>();

    public NodeObjects(Asset asset, Schema schema, WriteContext context) {
        this.asset = asset;
        this.schema = schema;
        this.context = context;

        this.states = new StateObjects(asset, schema, context);
    }

    /** An object with a name, and with the fields and descriptions that were stated, if that was in this format. */
    static OsgObject described(Schema schema, String className, String name, Stated stated, WriteContext context) {
        OsgObject object = schema.create(className);
        if (!name.isEmpty()) {
            object.put("Name", Value.of(name));
        }
        if (stated instanceof OsgFields fields) {
            ListedFields.copy(fields.listed(), object);
            if (!fields.descriptions().isEmpty()) {
                object.put(
                        "UserDataContainer",
                        Value.of(schema.create("DefaultUserDataContainer")
                                .put("UDC_Descriptions", Value.column(fields.descriptions()))));
            }
            if (!fields.userValues().isEmpty()) {
                context.lose("User values.");
            }
        }
        return object;
    }

    public OsgObject root(Progress progress) throws IOException {
        GeometryObjects maker = new GeometryObjects(schema, states, context);
        List<Mesh> meshes = asset.meshes();
        List<GeometryObjects.Prepared> prepared =
                Parallel.map(meshes.size(), progress, i -> maker.prepare(meshes.get(i)));
        for (int i = 0; i < meshes.size(); i++) {
            geometries.put(meshes.get(i), maker.geometries(prepared.get(i)));
        }
        return node(asset.root());
    }

    public int geometryCount() {
        return geometries.values().stream().mapToInt(List::size).sum();
    }

    private OsgObject node(AssetNode node) throws IOException {
        OsgObject object = made.get(node);
        if (object == null) {
            object = described(schema, classOf(node), node.name(), node.stated(), context);
            if (object.is("Geode")) {
                drawables(node, object);
            } else {
                children(node, object);
            }
            if (object.is("MatrixTransform")) {
                object.put("Matrix", Nodes.stored(node.transform()));
            } else if (!Nodes.transform(object).equals(node.transform(), 0)) {
                object = schema.create("MatrixTransform")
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
        if (node.stated() instanceof OsgFields fields && KEPT.contains(node.kind())) {
            OsgObject own = fields.listed();
            return own.is("Transform") && !Nodes.transform(own).equals(node.transform(), 0)
                    ? "MatrixTransform"
                    : node.kind();
        } else if (node.stated() instanceof OsgFields && !node.kind().equals("Node")) {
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
                        shape, unused -> described(schema, "Geode", shape.name(), Stated.NONE, context)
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
        } else if (group.is("LightSource") && node.stated() instanceof OsgFields fields && fields.light() != null) {
            group.put("Light", Value.of(ListedFields.copy(fields.light(), schema.create("Light"))));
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
