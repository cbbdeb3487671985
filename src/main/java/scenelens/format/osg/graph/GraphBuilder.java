package scenelens.format.osg.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.Nodes;
import scenelens.scene.Conventions;
import scenelens.scene.Location;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** Makes the model's graph from a file's objects. What the file shares stays shared. */
public final class GraphBuilder {
    private final ReadContext context;

    private final Unread unread;
    private final PathSearch search;
    private final OsgSource source = new OsgSource();
    private final MaterialBuilder materials;
    private final MeshBuilder meshes;
    private final Map<OsgObject, AssetNode> built = new HashMap<>();
    /** By node or mesh: what is to be said of it. */
    private final Map<Object, Consumer<Reference>> unreported = new HashMap<>();

    private final Set<OsgObject> open = new HashSet<>();

    public GraphBuilder(ReadContext context, @Nullable Places places, LongFunction<Location> locations) {

        this.context = context;
        this.unread = new Unread(context.findings(), locations);
        this.search = new PathSearch(context.file());
        this.materials = new MaterialBuilder(context, search, unread, source);
        this.meshes = new MeshBuilder(context.limits(), unread, source, places);
    }

    /** Several top-level objects make a group. */
    public Asset build(List<OsgObject> top, String format, Stated header, boolean isText) throws FileException {
        OsgObject group = top.size() == 1
                ? top.get(0)
                : new Schema(Schema.CURRENT).create("Group").put("Children", Value.column(top));
        AssetNode plain = node(group);
        report(plain, NodePath.ROOT, new HashSet<>());
        AssetNode root =
                plain.toBuilder().fallbackMaterial(OsgSurfaces.fallback()).build();
        source.add(root, group);
        Asset asset = Asset.of(context.file(), format, root, materials.all(), Conventions.of(UpAxis.Z))
                .withStated(header);
        return asset.withSource(isText ? source.of(asset) : source.listed(asset));
    }

    private AssetNode node(OsgObject object) throws FileException {
        AssetNode node = built.get(object);
        if (node == null) {
            context.progress().checkCancelled();
            open.add(object);
            Limits.check("the nesting of nodes", open.size(), context.limits().nesting());
            node = object.is("Geometry")
                    ? AssetNode.builder("", object.type().shortName())
                            .shapes(List.of(mesh(object)))
                            .build()
                    : parent(object);
            // A shared node can make a path longer than any that is open.
            Limits.check("the nesting of nodes", node.depth(), context.limits().nesting());
            open.remove(object);
            built.put(object, node);
            source.add(node, object);
        }
        return node;
    }

    private AssetNode parent(OsgObject object) throws FileException {
        int material = materials.index(object.get("StateSet").object());
        List<Value> positions = object.get("PositionList").rows();
        List<AssetNode> children = new ArrayList<>();
        List<Mesh> shapes = new ArrayList<>();
        List<OsgObject> parts = object.objects(object.has("Drawables") ? "Drawables" : "Children");
        for (OsgObject part : parts) {

            if (open.contains(part)) {
                unread.damaged(part, "a node is its own ancestor", "The link that closes the cycle is left out.");
                // It keeps its place, because switches and levels of detail count their children.
                children.add(AssetNode.builder(part.name(), "cycle").build());
            } else if (object.is("Billboard") && part.is("Geometry")) {
                double[] at = (children.size() < positions.size() ? positions.get(children.size()) : new Value())
                        .numbers(0, 0, 0);
                children.add(AssetNode.builder("", Nodes.BILLBOARD_POSITION)
                        .transform(new Matrix4d().translation(at[0], at[1], at[2]))
                        .shapes(List.of(mesh(part)))
                        .build());
            } else if (part.is("Geometry") && !Nodes.chooses(object)) {
                shapes.add(mesh(part));
            } else {
                children.add(node(part));
            }
        }
        FindingLog missing = new FindingLog();
        AssetNode node = AssetNode.builder(object.name(), object.type().shortName())
                .transform(Nodes.transform(object))
                .children(children)
                .shapes(shapes)
                .material(material)
                .stated(OsgFields.of(object))
                .shownChildren(Nodes.chooses(object) ? Nodes.shown(object, children.size()) : null)
                .externalFiles(externalFiles(object, missing))
                .build();
        unreported.put(node, subject -> {
            unread.of(object, subject);
            context.findings().addAll(missing, finding -> finding.about(subject));
        });
        return node;
    }

    private Mesh mesh(OsgObject geometry) throws FileException {
        Mesh mesh =
                meshes.mesh(geometry, materials.index(geometry.get("StateSet").object()));
        unreported.put(mesh, path -> unread.of(geometry, path));
        return mesh;
    }

    /** Makes the findings about nodes and shapes, each at its first place, which only the finished graph knows. */
    private void report(AssetNode node, NodePath path, Set<AssetNode> seen) {
        if (!seen.add(node)) {
            return;
        }
        Optional.ofNullable(unreported.remove(node)).ifPresent(about -> about.accept(new Reference.ToNode(path)));
        for (int i = 0; i < node.shapes().size(); i++) {
            Consumer<Reference> about = unreported.remove(node.shapes().get(i));
            if (about != null) {
                about.accept(new Reference.ToShape(new ShapePath(path, node.shapeId(i))));
            }
        }
        for (int i = 0; i < node.children().size(); i++) {
            report(node.children().get(i), path.down(node.childId(i)), seen);
        }
    }

    private List<AssetNode.ExternalFile> externalFiles(OsgObject node, FindingLog findings) {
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
                findings.add(name, finding.at(unread.where(node)));
            }
        }
        return files;
    }
}
