package scenelens.scene.graph;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Stated;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Id;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Rig;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;

/** A node of the file's graph. It may have several parents, and is equal only to itself. The graph has no cycles. */
public final class AssetNode {
    public static final Matrix4dc IDENTITY = new Matrix4d();

    /** The kind of the root in a format that has no graph. */
    public static final String WHOLE_FILE = "File";
    /** The kind of a root that an edit has put above the file's own, to turn or scale it. */
    public static final String ADDED_TRANSFORM = "Added transform";

    private final String name;
    private final String kind;
    private final Matrix4dc transform;
    private final Siblings<AssetNode> children;
    private final Siblings<Shape> shapes;
    private final int material;
    private final @Nullable Material fallbackMaterial;
    private final Stated stated;
    private final @Nullable NodeRig rigging;
    private final @Nullable Rig rig;
    private final List<Rig> rigs;
    private final String idName;
    private final @Nullable BitSet shownChildren;
    private final List<ExternalFile> externalFiles;
    private final boolean descriptive;
    private final long placements;
    private final int depth;

    // Kept once found, since panels ask for them on the UI thread.
    private volatile @Nullable List<AssetNode> distinctNodes;
    private volatile @Nullable List<Shape> distinctShapes;
    private volatile @Nullable List<Mesh> distinctMeshes;
    private @Nullable WeakReference<List<Instance>> lastInstances;

    /** A file that a node names for loading later. {@code path} is null where it is missing. */
    public record ExternalFile(String written, @Nullable Path path) {}

    private AssetNode(Builder builder) {
        name = builder.name;
        kind = builder.kind;
        transform = builder.transform;
        children = builder.children;
        shapes = builder.shapes;
        material = builder.material;
        fallbackMaterial = builder.fallbackMaterial;
        stated = builder.stated;
        rigging = builder.rigging;
        rig = builder.rig;
        idName = !name.isEmpty() ? name : firstName(shapes(), children());
        shownChildren = builder.shownChildren;
        externalFiles = List.copyOf(builder.externalFiles);
        descriptive = builder.descriptive;
        long count = 1L + shapes().size();
        int deepest = 0;
        List<Rig> found = rig == null ? List.of() : List.of(rig);
        for (AssetNode child : children()) {
            if (!child.rigs.isEmpty()) {
                found = Stream.concat(found.stream(), child.rigs.stream()).toList();
            }
            count = Math.min(count + child.placements, Long.MAX_VALUE / 2);
            deepest = Math.max(deepest, child.depth);
        }
        rigs = found;
        placements = count;
        depth = deepest + 1;
    }

    /** Starts a node. {@code kind} is the file's own word for it, such as {@code MatrixTransform} or {@code g}. */
    public static Builder builder(String name, String kind) {
        return new Builder(name, kind);
    }

    private static String firstName(List<Shape> shapes, List<AssetNode> children) {
        return !shapes.isEmpty() ? shapes.get(0).name() : children.isEmpty() ? "" : children.get(0).idName;
    }

    /** Children and shapes keep their ids, unless they are replaced by a list. */
    public Builder toBuilder() {
        Builder builder = new Builder(name, kind)
                .transform(transform)
                .material(material)
                .fallbackMaterial(fallbackMaterial)
                .stated(stated)
                .rigging(rigging)
                .rig(rig)
                .shownChildren(shownChildren)
                .externalFiles(externalFiles)
                .descriptive(descriptive);
        builder.children = children;
        builder.shapes = shapes;
        return builder;
    }

    /** Empty where the file gives none. */
    public String name() {
        return name;
    }

    public String kind() {
        return kind;
    }

    /** From this node's space to its parent's, for column vectors. */
    public Matrix4dc transform() {
        return transform;
    }

    public List<AssetNode> children() {
        return children.members();
    }

    public Id childId(int index) {
        return children.id(index);
    }

    /** -1 if there is no such child. */
    public int childIndex(Id id) {
        return children.indexOf(id);
    }

    public List<Shape> shapes() {
        return shapes.members();
    }

    public Id shapeId(int index) {
        return shapes.id(index);
    }

    /** -1 if there is no such shape. */
    public int shapeIndex(Id id) {
        return shapes.indexOf(id);
    }

    /** The index of the material that everything below inherits, or -1. */
    public int material() {
        return material;
    }

    /** On a file's root: what its format means by a face without a material, if not {@link Material#DEFAULT}. */
    public @Nullable Material fallbackMaterial() {
        return fallbackMaterial;
    }

    public Stated stated() {
        return stated;
    }

    /** Null in a format that has no rigs. */
    public @Nullable NodeRig rigging() {
        return rigging;
    }

    /** On the root of a file whose format has rigs, even if it uses none. */
    public @Nullable Rig rig() {
        return rig;
    }

    /** This node's {@link #rig} and those below it: one for each file of a scene. */
    public List<Rig> rigs() {
        return rigs;
    }

    /** Where the node chooses among its children, as a switch or a level of detail does: those shown at first. */
    public @Nullable BitSet shownChildren() {
        return shownChildren;
    }

    public List<ExternalFile> externalFiles() {
        return externalFiles;
    }

    /** Whether the node is no part of the scene, but lists something that the file has, such as a shader or a prototype. Exports leave it out. */
    public boolean isDescriptive() {
        return descriptive;
    }

    /** How many nodes and shapes a walk from here meets, counting a shared one each time. */
    public long placements() {
        return placements;
    }

    /** The number of nodes on the longest path down, this one included. */
    public int depth() {
        return depth;
    }

    /** This node and all below it, each once, parents first. */
    public List<AssetNode> distinctNodes() {
        List<AssetNode> known = distinctNodes;
        if (known == null) {
            List<AssetNode> nodes = new ArrayList<>();
            collect(Collections.newSetFromMap(new IdentityHashMap<>(children().size())), nodes);
            known = List.copyOf(nodes);
            distinctNodes = known;
        }
        return known;
    }

    private void collect(Set<AssetNode> seen, List<AssetNode> nodes) {
        if (seen.add(this)) {
            nodes.add(this);
            for (int i = 0; i < children().size(); i++) {
                children().get(i).collect(seen, nodes);
            }
        }
    }

    List<Shape> distinctShapes() {
        List<Shape> known = distinctShapes;
        if (known == null) {
            Set<Shape> seen = Collections.newSetFromMap(
                    new IdentityHashMap<>(distinctNodes().size()));
            List<Shape> found = new ArrayList<>();
            for (AssetNode node : distinctNodes()) {
                for (int i = 0; i < node.shapes().size(); i++) {
                    if (seen.add(node.shapes().get(i))) {
                        found.add(node.shapes().get(i));
                    }
                }
            }
            known = List.copyOf(found);
            distinctShapes = known;
        }
        return known;
    }

    /** The panels ask at the same moment, so one walk serves them all. Millions of placements are not kept for ever. */
    synchronized List<Instance> instancesIn(Asset asset) {
        List<Instance> known = lastInstances == null ? null : lastInstances.get();
        if (known == null || known.isEmpty() || known.get(0).asset() != asset) {
            known = Collections.unmodifiableList(Instance.allOf(asset));
            lastInstances = new WeakReference<>(known);
        }
        return known;
    }

    List<Mesh> distinctMeshes() {
        List<Mesh> known = distinctMeshes;
        if (known == null) {
            known = distinctShapes().stream()
                    .filter(Mesh.class::isInstance)
                    .map(Mesh.class::cast)
                    .toList();
            distinctMeshes = known;
        }
        return known;
    }

    AssetNode mapShapes(Function<Shape, @Nullable Shape> change) {
        Map<Shape, @Nullable Shape> replacements = new HashMap<>();
        distinctShapes().forEach(shape -> replacements.put(shape, change.apply(shape)));
        return replace(replacements, new HashMap<>());
    }

    private AssetNode replace(Map<Shape, @Nullable Shape> replacements, Map<AssetNode, AssetNode> done) {
        AssetNode result = done.get(this);
        if (result == null) {
            result = map(replacements::get, child -> child.replace(replacements, done));
            done.put(this, result);
        }
        return result;
    }

    /** Changes this node and all below it, each once and after its children. What was shared stays shared. */
    public AssetNode mapNodes(UnaryOperator<AssetNode> change) {
        return mapNodes(change, new HashMap<>());
    }

    private AssetNode mapNodes(UnaryOperator<AssetNode> change, Map<AssetNode, AssetNode> done) {
        AssetNode result = done.get(this);
        if (result == null) {
            result = change.apply(map(shape -> shape, child -> child.mapNodes(change, done)));
            done.put(this, result);
        }
        return result;
    }

    /** This node with each shape and child replaced under its id, or dropped for null. Itself if none changes. */
    public AssetNode map(Function<Shape, @Nullable Shape> ofShape, Function<AssetNode, @Nullable AssetNode> ofChild) {
        Builder builder = toBuilder();
        builder.shapes = shapes.map(ofShape);
        builder.children = children.map(ofChild);
        return builder.shapes == shapes && builder.children == children ? this : builder.build();
    }

    /** Collects a node's parts. */
    public static final class Builder {
        private static final Siblings<AssetNode> NO_CHILDREN = Siblings.keeping(Map.of());
        private static final Siblings<Shape> NO_SHAPES = Siblings.keeping(Map.of());

        private String name;
        private final String kind;
        private Matrix4dc transform = IDENTITY;
        private Siblings<AssetNode> children = NO_CHILDREN;
        private Siblings<Shape> shapes = NO_SHAPES;
        private int material = -1;
        private @Nullable Material fallbackMaterial;
        private Stated stated = Stated.NONE;
        private @Nullable NodeRig rigging;
        private @Nullable Rig rig;
        private @Nullable BitSet shownChildren;
        private List<ExternalFile> externalFiles = List.of();

        private boolean descriptive;

        private Builder(String name, String kind) {
            this.name = name;
            this.kind = kind;
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder transform(Matrix4dc value) {
            transform = value;
            return this;
        }

        /** They get their ids from their names. */
        public Builder children(List<AssetNode> value) {
            children = value.isEmpty() ? NO_CHILDREN : Siblings.named(value, child -> child.idName);
            return this;
        }

        /** In the map's order. */
        public Builder children(Map<Id, AssetNode> byId) {
            children = Siblings.keeping(byId);
            return this;
        }

        /** They get their ids from their names. */
        public Builder shapes(List<? extends Shape> value) {
            shapes = value.isEmpty() ? NO_SHAPES : Siblings.named(value, Shape::name);
            return this;
        }

        /** In the map's order. */
        public Builder shapes(Map<Id, Shape> byId) {
            shapes = Siblings.keeping(byId);
            return this;
        }

        public Builder material(int value) {
            material = value;
            return this;
        }

        public Builder fallbackMaterial(@Nullable Material value) {
            fallbackMaterial = value;
            return this;
        }

        public Builder stated(Stated value) {
            stated = value;
            return this;
        }

        public Builder rigging(@Nullable NodeRig value) {
            rigging = value;
            return this;
        }

        public Builder rig(@Nullable Rig value) {
            rig = value;
            return this;
        }

        public Builder shownChildren(@Nullable BitSet value) {
            shownChildren = value;
            return this;
        }

        public Builder externalFiles(List<ExternalFile> value) {
            externalFiles = value;
            return this;
        }

        public Builder descriptive(boolean value) {
            descriptive = value;
            return this;
        }

        public AssetNode build() {
            return new AssetNode(this);
        }
    }
}
