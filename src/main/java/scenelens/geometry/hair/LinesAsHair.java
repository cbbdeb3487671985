package scenelens.geometry.hair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Attributes;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.HairRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.util.IntList;
import scenelens.util.Words;
import scenelens.work.Progress;

/** "Treat as hair": replaces the lines of meshes by strands. Faces and points stay, and what was shared stays shared. */
public final class LinesAsHair {
    private final Map<Shape, Split> splits = new HashMap<>();
    private final Map<AssetNode, AssetNode> done = new HashMap<>();

    /** A mesh's strands, the material of its first line, and what else it held. */
    private record Split(Hair hair, int material, @Nullable Mesh rest) {}

    /** The changed asset, the number of new strands, and findings on the lines that branch or loop. */
    public record Result(Asset asset, long strands, List<Finding> findings) {
        /** Sentences on what was done, for an export. */
        public List<String> notes() {
            return strands == 0
                    ? List.of()
                    : Stream.concat(
                                    Stream.of("Lines were joined into " + Words.count(strands, "strand") + "."),
                                    findings.stream().map(Finding::message))
                            .toList();
        }
    }

    private LinesAsHair() {}

    public static boolean hasLines(Shape shape) {
        List<PrimitiveSet> sets = shape instanceof Mesh mesh ? mesh.sets() : List.of();
        for (int i = 0; i < sets.size(); i++) {
            if (isLines(sets.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Converts those of the {@code chosen} shapes that have lines. */
    public static Result convert(Asset asset, Collection<Shape> chosen, Progress progress) {
        LinesAsHair job = new LinesAsHair();
        Map<Shape, StrandChains> chained = new HashMap<>();
        for (Shape shape : new LinkedHashSet<>(chosen)) {
            if (shape instanceof Mesh mesh
                    && hasLines(mesh)
                    && mesh.segments().count()
                            > Undrawable.of(mesh)
                                    .outOfRange(Elements.Kind.SEGMENT)
                                    .cardinality()) {
                StrandChains chains = StrandChains.of(mesh, asset.materials(), progress);
                int material = mesh.materials().get(mesh.segments().primitive(0));
                job.splits.put(mesh, new Split(chains.hair(), material, withoutLines(mesh)));
                chained.put(chains.hair(), chains);
            }
        }
        if (chained.isEmpty()) {
            return new Result(asset, 0, List.of());
        }
        Asset changed = asset.withRoot(job.replace(asset.root()));
        long strands = chained.values().stream()
                .mapToLong(chains -> chains.hair().strandCount())
                .sum();
        return new Result(changed, strands, findings(changed, chained));
    }

    private static List<Finding> findings(Asset asset, Map<Shape, StrandChains> chained) {
        List<Reference> branching = new ArrayList<>();
        List<Reference> looping = new ArrayList<>();
        long branches = 0;
        long loops = 0;
        for (Instance placed : asset.instances()) {
            StrandChains chains = chained.remove(placed.shape());
            if (chains != null && chains.branches() > 0) {
                branches += chains.branches();
                branching.add(Reference.parts(placed.path(), Reference.Domain.STRAND, chains.branching()));
            }
            if (chains != null && chains.loops().length > 0) {
                loops += chains.loops().length;
                looping.add(Reference.parts(placed.path(), Reference.Domain.STRAND, chains.loops()));
            }
        }
        String forks = "The lines branch at " + Words.count(branches, "vertex", "vertices")
                + "; each branch became a strand of its own.";
        String rings =
                "The lines form " + Words.count(loops, "closed loop") + "; each became a strand that ends at its root.";
        return Stream.of(
                        Finding.of(HairRules.BRANCH, branches, forks).about(new Reference.ToMany(branching)),
                        Finding.of(HairRules.LOOP, loops, rings).about(new Reference.ToMany(looping)))
                .filter(finding -> finding.count() > 0)
                .toList();
    }

    /** Hair takes its material from the nodes above, so lines that name their own need a node to carry it. */
    private AssetNode replace(AssetNode node) {
        AssetNode known = done.get(node);
        if (known != null) {
            return known;
        }
        Map<Id, AssetNode> children = new LinkedHashMap<>();
        for (int i = 0; i < node.children().size(); i++) {
            children.put(node.childId(i), replace(node.children().get(i)));
        }
        Map<Id, Shape> shapes = new LinkedHashMap<>();
        AssetNode.Builder changed = node.toBuilder();
        boolean bare = node.shapes().size() == 1 && children.isEmpty() && node.material() < 0;
        for (int i = 0; i < node.shapes().size(); i++) {
            Shape shape = node.shapes().get(i);
            Id id = node.shapeId(i);
            Split split = splits.get(shape);
            Shape rest = split == null ? shape : split.rest();
            if (rest != null) {
                shapes.put(id, rest);
            }
            if (split == null) {
                continue;
            }
            if (split.material() < 0) {
                shapes.put(rest == null ? id : id.derived("hair"), split.hair());
            } else if (bare && rest == null) {
                shapes.put(id, split.hair());
                changed.material(split.material());
            } else {
                children.put(
                        id.derived("hair"),
                        AssetNode.builder(shape.name(), "hair")
                                .material(split.material())
                                .shapes(List.of(split.hair()))
                                .build());
            }
        }
        BitSet chosen = node.shownChildren();
        if (chosen != null && children.size() > node.children().size()) {
            // The lines showed with their node, whichever of its children are hidden.
            BitSet shown = (BitSet) chosen.clone();
            shown.set(node.children().size(), children.size());
            changed.shownChildren(shown);
        }
        AssetNode result = changed.shapes(shapes).children(children).build();
        done.put(node, result);
        return result;
    }

    private static @Nullable Mesh withoutLines(Mesh mesh) {
        if (mesh.sets().stream().allMatch(LinesAsHair::isLines)) {
            return null;
        }
        IntList sets = new IntList();
        IntList primitives = new IntList();
        Elements numbering = mesh.segments();
        for (int set = 0; set < mesh.sets().size(); set++) {
            if (!isLines(mesh.sets().get(set))) {
                sets.add(set);
                IntStream.range(numbering.firstPrimitiveOfSet(set), numbering.firstPrimitiveOfSet(set + 1))
                        .forEach(primitives::add);
            }
        }
        List<Attribute> attributes = mesh.attributes().stream()
                .map(attribute ->
                        attribute.binding() == Attribute.Binding.PER_PRIMITIVE_SET ? pick(attribute, sets) : attribute)
                .toList();
        return mesh.withAttributes(attributes)
                .withSets(mesh.sets().stream().filter(set -> !isLines(set)).toList(), primitives.toArray());
    }

    private static Attribute pick(Attribute attribute, IntList entries) {
        int[] rows = Arrays.stream(entries.toArray()).map(attribute::row).toArray();
        return Attributes.with(attribute, attribute.array(), rows);
    }

    private static boolean isLines(PrimitiveSet set) {
        return set.mode().kind() == Elements.Kind.SEGMENT;
    }
}
