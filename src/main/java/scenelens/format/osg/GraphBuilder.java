package scenelens.format.osg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.joml.Matrix4d;
import scenelens.format.FileException;
import scenelens.format.Limits;
import scenelens.format.PathSearch;
import scenelens.format.ReadContext;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Finding;
import scenelens.scene.Location;
import scenelens.scene.Mesh;
import scenelens.scene.NodePath;
import scenelens.scene.Reference;
import scenelens.scene.ShapePath;
import scenelens.scene.UpAxis;
import scenelens.scene.rule.FileRules;
import scenelens.util.Words;

/** Makes the model's graph from a file's objects. What the file shares stays shared. */
final class GraphBuilder {
    private final ReadContext context;
    private final Unread unread;
    private final PathSearch search;
    private final OsgSource source = new OsgSource();
    private final MaterialBuilder materials;
    private final MeshBuilder meshes;
    private final Map<OsgObject, AssetNode> built = new HashMap<>();
    private final Set<OsgObject> open = new HashSet<>();

    GraphBuilder(ReadContext context, LongFunction<Location> places) {
        this.context = context;
        this.unread = new Unread(context.findings(), places);
        this.search = new PathSearch(context.file());
        this.materials = new MaterialBuilder(context, search, unread, source);
        this.meshes = new MeshBuilder(context.limits(), unread, source);
    }

    /** Several top-level objects make a group. */
    Asset build(List<OsgObject> top, String format, boolean isText) throws FileException {
        OsgObject group = top.size() == 1
                ? top.get(0)
                : new OsgObject(new Schema(Schema.CURRENT).get("Group"), 0).put("Children", Value.column(top));
        AssetNode root = node(group, NodePath.ROOT, MaterialBuilder.Above.NOTHING);
        Asset asset = Asset.of(context.file(), format, root, materials.all(), UpAxis.Z);
        return isText ? asset.withSource(source.of(asset)) : asset;
    }

    private AssetNode node(OsgObject object, NodePath path, MaterialBuilder.Above above) throws FileException {
        AssetNode node = built.get(object);
        if (node == null) {
            context.progress().checkCancelled();
            open.add(object);
            Limits.check("the nesting of nodes", open.size(), context.limits().nesting());
            node = object.is("Geometry")
                    ? AssetNode.builder("", object.type().shortName())
                            .shapes(List.of(mesh(object, new ShapePath(path, 0), above)))
                            .build()
                    : parent(object, path, above);
            // A shared node can make a path longer than any that is open.
            Limits.check("the nesting of nodes", node.depth(), context.limits().nesting());
            open.remove(object);
            built.put(object, node);
            source.add(node, object);
        }
        return node;
    }

    private AssetNode parent(OsgObject object, NodePath path, MaterialBuilder.Above above) throws FileException {
        unread.of(object, new Reference.ToNode(path));
        OsgObject state = object.get("StateSet").object();
        int material = materials.index(state, above);
        MaterialBuilder.Above below = materials.below(state, above);
        List<Value> positions = object.get("PositionList").rows();
        List<AssetNode> children = new ArrayList<>();
        List<Mesh> shapes = new ArrayList<>();
        List<OsgObject> parts = object.objects(object.has("Drawables") ? "Drawables" : "Children");
        for (OsgObject part : parts) {
            NodePath next = path.down(children.size());
            if (open.contains(part)) {
                unread.damaged(part, "a node is its own ancestor", "The link that closes the cycle is left out.");
                // It keeps its place, because switches and levels of detail count their children.
                children.add(AssetNode.builder(part.name(), "cycle").build());
            } else if (object.is("Billboard") && part.is("Geometry")) {
                double[] at = (children.size() < positions.size() ? positions.get(children.size()) : new Value())
                        .numbers(0, 0, 0);
                children.add(AssetNode.builder("", Nodes.BILLBOARD_POSITION)
                        .transform(new Matrix4d().translation(at[0], at[1], at[2]))
                        .shapes(List.of(mesh(part, new ShapePath(next, 0), below)))
                        .build());
            } else if (part.is("Geometry") && !Nodes.chooses(object)) {
                shapes.add(mesh(part, new ShapePath(path, shapes.size()), below));
            } else {
                children.add(node(part, next, below));
            }
        }
        return AssetNode.builder(object.name(), object.type().shortName())
                .transform(Nodes.transform(object))
                .children(children)
                .shapes(shapes)
                .material(material)
                .properties(Nodes.properties(object))
                .shownChildren(Nodes.chooses(object) ? Nodes.shown(object, children.size()) : null)
                .externalFiles(externalFiles(object, path))
                .build();
    }

    private Mesh mesh(OsgObject geometry, ShapePath path, MaterialBuilder.Above above) throws FileException {
        return meshes.mesh(
                geometry, path, materials.index(geometry.get("StateSet").object(), above));
    }

    private List<AssetNode.ExternalFile> externalFiles(OsgObject node, NodePath path) {
        List<AssetNode.ExternalFile> files = new ArrayList<>();
        String folder = node.get("DatabasePath").text();
        for (Value row : node.get(Nodes.fileField(node)).rows()) {
            String name = row.text();
            if (name.isEmpty()) {
                continue;
            }
            // The stored folder is often that of the machine which wrote the file.
            PathSearch.Result found = search.find(folder.isEmpty() ? name : folder + "/" + name, context.file());
            if (!folder.isEmpty() && (found.path() == null || found.guessed())) {
                found = search.find(name, context.file());
            }
            files.add(new AssetNode.ExternalFile(name, found.path()));
            if (found.path() == null || found.guessed()) {
                Finding finding = found.guessed()
                        ? PathSearch.guessed(name, found)
                        : Finding.of(
                                FileRules.MISSING_REFERENCE,
                                1,
                                "The file " + Words.quoted(name) + " was not found. " + found.describeTried());
                context.findings().add(name, finding.at(unread.where(node)).about(new Reference.ToNode(path)));
            }
        }
        return files;
    }
}
