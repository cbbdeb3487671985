package scenelens.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A node of the file's graph. It may have several parents, and is equal only to itself. The graph has no cycles. */
public final class AssetNode {
    public static final Matrix4dc IDENTITY = new Matrix4d();

    private final String name;
    private final String kind;
    private final Matrix4dc transform;
    private final List<AssetNode> children;
    private final List<Shape> shapes;
    private final int material;
    private final List<Property> properties;
    private final @Nullable BitSet shownChildren;
    private final List<ExternalFile> externalFiles;
    private final long placements;
    private final int depth;

    /** Kept once found, since panels ask for it on the UI thread. */
    private volatile @Nullable List<Shape> distinctShapes;

    /** A file that a node names for loading later. {@code path} is null where it is missing. */
    public record ExternalFile(String written, @Nullable Path path) {}

    private AssetNode(Builder builder) {
        name = builder.name;
        kind = builder.kind;
        transform = builder.transform;
        children = List.copyOf(builder.children);
        shapes = List.copyOf(builder.shapes);
        material = builder.material;
        properties = List.copyOf(builder.properties);
        shownChildren = builder.shownChildren;
        externalFiles = List.copyOf(builder.externalFiles);
        long count = 1L + shapes.size();
        int deepest = 0;
        for (AssetNode child : children) {
            count = Math.min(count + child.placements, Long.MAX_VALUE / 2);
            deepest = Math.max(deepest, child.depth);
        }
        placements = count;
        depth = deepest + 1;
    }

    /** Starts a node. {@code kind} is the file's own word for it, such as {@code MatrixTransform} or {@code g}. */
    public static Builder builder(String name, String kind) {
        return new Builder(name, kind);
    }

    public Builder toBuilder() {
        return new Builder(name, kind)
                .transform(transform)
                .children(children)
                .shapes(shapes)
                .material(material)
                .properties(properties)
                .shownChildren(shownChildren)
                .externalFiles(externalFiles);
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
        return children;
    }

    public List<Shape> shapes() {
        return shapes;
    }

    /** The index of the material that everything below inherits, or -1. */
    public int material() {
        return material;
    }

    public List<Property> properties() {
        return properties;
    }

    /** Where the node chooses among its children, as a switch or a level of detail does: those shown at first. */
    public @Nullable BitSet shownChildren() {
        return shownChildren;
    }

    public List<ExternalFile> externalFiles() {
        return externalFiles;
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
        Set<AssetNode> nodes = new LinkedHashSet<>();
        collect(nodes);
        return List.copyOf(nodes);
    }

    private void collect(Set<AssetNode> nodes) {
        if (nodes.add(this)) {
            for (AssetNode child : children) {
                child.collect(nodes);
            }
        }
    }

    List<Shape> distinctShapes() {
        List<Shape> known = distinctShapes;
        if (known == null) {
            Set<Shape> found = new LinkedHashSet<>();
            distinctNodes().forEach(node -> found.addAll(node.shapes));
            known = List.copyOf(found);
            distinctShapes = known;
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
            List<Shape> newShapes = shapes.stream()
                    .map(replacements::get)
                    .filter(Objects::nonNull)
                    .toList();
            List<AssetNode> newChildren = new ArrayList<>();
            for (AssetNode child : children) {
                newChildren.add(child.replace(replacements, done));
            }
            boolean same = newShapes.equals(shapes) && newChildren.equals(children);
            result = same
                    ? this
                    : toBuilder().shapes(newShapes).children(newChildren).build();
            done.put(this, result);
        }
        return result;
    }

    /** Collects a node's parts. */
    public static final class Builder {
        private String name;
        private final String kind;
        private Matrix4dc transform = IDENTITY;
        private List<AssetNode> children = List.of();
        private List<? extends Shape> shapes = List.of();
        private int material = -1;
        private List<Property> properties = List.of();
        private @Nullable BitSet shownChildren;
        private List<ExternalFile> externalFiles = List.of();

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

        public Builder children(List<AssetNode> value) {
            children = value;
            return this;
        }

        public Builder shapes(List<? extends Shape> value) {
            shapes = value;
            return this;
        }

        public Builder material(int value) {
            material = value;
            return this;
        }

        public Builder properties(List<Property> value) {
            properties = value;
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

        public AssetNode build() {
            return new AssetNode(this);
        }
    }
}
