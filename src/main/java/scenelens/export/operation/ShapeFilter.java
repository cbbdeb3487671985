package scenelens.export.operation;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.ValueType;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.shape.Shape;

/** {@code --shapes} and {@code --exclude}: the part of a file that an export takes. */
public final class ShapeFilter {
    public static final Option<List<String>> SHAPES = names(
            "shapes",
            "Shapes",
            "Takes only these: names of shapes or nodes, with * for any text, or paths such as /0/2:0.");
    public static final Option<List<String>> EXCLUDE =
            names("exclude", "Leave out", "Leaves out these shapes or nodes, given as for --shapes.");
    public static final List<Option<?>> OPTIONS = List.of(SHAPES, EXCLUDE);

    private ShapeFilter() {}

    /**
     * The asset with only the chosen placements. A path in {@link #SHAPES} also switches on the children that lead to
     * it. What was shared stays shared where it loses nothing.
     */
    public static Asset filter(Asset asset, Settings settings) {
        if (takesAll(settings)) {
            return asset;
        }
        ShapePatterns wanted = new ShapePatterns(settings.get(SHAPES));
        ShapePatterns unwanted = new ShapePatterns(settings.get(EXCLUDE));
        AssetNode root =
                prune(asset.root(), ShapePatterns.ROOT, settings.get(SHAPES).isEmpty(), wanted, unwanted);
        wanted.requireAllFound(SHAPES, asset);
        unwanted.requireAllFound(EXCLUDE, asset);
        return asset.withRoot(root);
    }

    public static boolean takesAll(Settings settings) {
        return settings.get(SHAPES).isEmpty() && settings.get(EXCLUDE).isEmpty();
    }

    /** The settings under which just the {@code chosen} placements are shown, in as few paths as whole nodes allow. */
    public static Settings choosing(Asset asset, Predicate<Instance> chosen) {
        Map<Boolean, List<Instance>> split = asset.instances().stream().collect(Collectors.partitioningBy(chosen));
        List<Instance> in = Objects.requireNonNull(split.get(true));
        List<Instance> out = Objects.requireNonNull(split.get(false));
        List<String> without = paths(out.stream().filter(Instance::shown).toList(), in);
        List<String> only = paths(in, out);
        if (in.stream().allMatch(Instance::shown) && (only.isEmpty() || without.size() < only.size())) {
            return Settings.DEFAULTS.with(EXCLUDE, without.isEmpty() ? null : without);
        }
        return Settings.DEFAULTS.with(SHAPES, only);
    }

    /** Names each member by the highest node that holds none of the others. */
    private static List<String> paths(List<Instance> members, List<Instance> others) {
        Set<NodePath> mixed = new HashSet<>();
        for (Instance other : others) {
            NodePath up = other.path().node();
            while (up != null && mixed.add(up)) {
                up = up.parent();
            }
        }
        Set<String> paths = new LinkedHashSet<>();
        for (Instance member : members) {
            NodePath highest = null;
            for (NodePath up = member.path().node(); up != null && !mixed.contains(up); up = up.parent()) {
                highest = up;
            }
            paths.add(
                    highest == null || !member.shown()
                            ? ShapePatterns.text(member)
                            : ShapePatterns.text(member.asset(), highest));
        }
        return List.copyOf(paths);
    }

    private static AssetNode prune(
            AssetNode node, String path, boolean takenAbove, ShapePatterns wanted, ShapePatterns unwanted) {
        boolean taken = wanted.matches(path, node.name()) || takenAbove;
        boolean dropped = unwanted.matches(path, node.name());
        Map<Id, Shape> shapes = new LinkedHashMap<>();
        for (int i = 0; i < node.shapes().size(); i++) {
            Shape shape = node.shapes().get(i);
            boolean named = wanted.matches(ShapePatterns.shape(path, i), shape.name());
            if (!unwanted.matches(ShapePatterns.shape(path, i), shape.name()) && (named || taken)) {
                shapes.put(node.shapeId(i), shape);
            }
        }
        BitSet before = node.shownChildren();
        BitSet shown = before == null ? null : (BitSet) before.clone();
        Map<Id, AssetNode> children = new LinkedHashMap<>();
        for (int i = 0; i < node.children().size(); i++) {
            AssetNode child = node.children().get(i);
            AssetNode pruned = prune(child, ShapePatterns.child(path, i), taken, wanted, unwanted);
            // A switch or a level of detail tells its children apart by their place, so it keeps the empty ones.
            if (shown != null || !isBare(pruned) || (taken && pruned == child)) {
                children.put(node.childId(i), pruned);
            }
            if (shown != null && wanted.leadsThrough(ShapePatterns.child(path, i))) {
                shown.set(i);
            }
        }
        if (dropped) {
            return skeleton(node);
        } else if (shapes.size() == node.shapes().size()
                && List.copyOf(children.values()).equals(node.children())
                && Objects.equals(shown, before)) {
            return node;
        }
        return node.toBuilder()
                .shapes(shapes)
                .children(children)
                .shownChildren(shown)
                .build();
    }

    /** Only the joints of a node that is left out, since they may move a mesh that stays. */
    private static AssetNode skeleton(AssetNode node) {
        AssetNode joints = node.rigging() == null
                ? null
                : node.map(shape -> null, child -> Optional.of(skeleton(child))
                        .filter(kept -> !isBare(kept))
                        .orElse(null));
        return joints == null || isBare(joints)
                ? AssetNode.builder(node.name(), "Group").build()
                : joints.toBuilder().shownChildren(null).build();
    }

    private static boolean isBare(AssetNode node) {
        NodeRig rigging = node.rigging();
        return node.shapes().isEmpty() && node.children().isEmpty() && (rigging == null || !rigging.isJoint());
    }

    private static Option<List<String>> names(String name, String label, String help) {
        return new Option<>(name, label, help, new ValueType.Many<>(new ValueType.Text()), List.of());
    }
}
