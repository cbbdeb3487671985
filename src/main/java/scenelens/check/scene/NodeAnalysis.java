package scenelens.check.scene;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.check.Placements;
import scenelens.geometry.spatial.Extents;
import scenelens.scene.Bounds;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.SceneRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.NodeRig;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Checks names, groups and transforms. A shared node counts once. */
@AutoService(Analysis.class)
public final class NodeAnalysis implements Analysis {
    private static final Fault DUPLICATE_NAME = new Fault(
            SceneRules.DUPLICATE_NAME,
            "name is shared by children of one node",
            "names are shared by children of one node",
            "Rename them if scripts or importers look them up by name.");
    private static final Fault EMPTY = new Fault(
            SceneRules.EMPTY_GROUP, "group is empty", "groups are empty", "Delete those that are not locators.");
    private static final Fault MIRRORED = new Fault(
            SceneRules.MIRRORED_TRANSFORM,
            "transform mirrors",
            "transforms mirror",
            "Freeze the transform if faces look inside out in the target.");
    private static final Fault SINGULAR = new Fault(
            SceneRules.SINGULAR_TRANSFORM,
            "transform cannot be inverted",
            "transforms cannot be inverted",
            "Lighting and picking fail below it; look for a scale of 0.");
    private static final Fault FAR = new Fault(
            SceneRules.FAR_FROM_ORIGIN,
            "shape lies too far from the origin for floats",
            "shapes lie too far from the origin for floats",
            "Move the scene to the origin, or vertices will snap and jitter in programs that use floats.");
    private static final double NEAR = 1000;

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Fault.Hit> hits = new ArrayList<>();
        walk(asset.root(), NodePath.ROOT, new HashSet<>(), hits);
        findFarShapes(asset, hits, progress);
        return Fault.fold(hits);
    }

    private static void walk(AssetNode node, NodePath path, Set<AssetNode> seen, List<Fault.Hit> hits) {
        if (!seen.add(node)) {
            return;
        }
        Reference subject = new Reference.ToNode(path);
        if (path.parent() != null
                && node.placements() == 1
                && !node.isDescriptive()
                && Stream.ofNullable(node.rigging()).noneMatch(NodeRig::isLocator)
                && node.externalFiles().isEmpty()) {
            hits.add(EMPTY.hit(1, subject, () -> name(node)));
        }
        Matrix4dc transform = node.transform();
        double determinant = transform.determinant3x3();
        Vector3d scale = transform.getScale(new Vector3d());
        // Measured against the axes' lengths, so that a tiny uniform scale is not singular.
        if (!transform.isFinite() || Math.abs(determinant) <= 1e-9 * scale.x * scale.y * scale.z) {
            hits.add(SINGULAR.hit(
                    1, subject, () -> name(node) + ", with the scale " + Words.numbers(scale.x, scale.y, scale.z)));
        } else if (determinant < 0) {
            hits.add(
                    MIRRORED.hit(1, subject, () -> name(node) + ", with the determinant " + Words.number(determinant)));
        }
        findDuplicateNames(node, path, hits);
        for (int i = 0; i < node.children().size(); i++) {
            walk(node.children().get(i), path.down(node.childId(i)), seen, hits);
        }
    }

    private static void findDuplicateNames(AssetNode parent, NodePath path, List<Fault.Hit> hits) {
        Map<String, AssetNode> firstByName = new HashMap<>();
        Set<String> reported = new HashSet<>();
        for (int i = 0; i < parent.children().size(); i++) {
            AssetNode child = parent.children().get(i);
            // Maya returns to "g default" before every object's vertices, so empty groups do not count.
            if (!child.name().isEmpty()
                    && child.placements() > 1
                    && firstByName.computeIfAbsent(child.name(), unused -> child) != child
                    && reported.add(child.name())) {
                hits.add(DUPLICATE_NAME.hit(
                        1, new Reference.ToNode(path.down(parent.childId(i))), () -> Words.quoted(child.name())));
            }
        }
    }

    private static void findFarShapes(Asset asset, List<Fault.Hit> hits, Progress progress) {
        if (reach(Extents.around(asset.root())) <= NEAR) {
            return;
        }
        List<Instance> instances = asset.instances();
        List<Bounds> boxes = Parallel.map(instances.size(), progress, i -> Extents.of(instances.get(i)));
        double sceneSize = boxes.stream().reduce(Bounds.EMPTY, Bounds::union).diagonal();
        for (int i = 0; i < boxes.size(); i++) {
            Bounds box = boxes.get(i);
            double reach = reach(box);
            double step = Math.ulp((float) reach);
            if (box.diagonal() > 0 && reach > NEAR && (step > 1e-5 * sceneSize || step > 1e-3 * box.diagonal())) {
                Instance instance = instances.get(i);
                hits.add(FAR.hit(
                        1,
                        new Reference.ToShape(instance.path()),
                        () -> Placements.name(instance) + ", " + Words.number(reach) + " out, where floats are "
                                + Words.number(step) + " apart"));
            }
        }
    }

    /** The greatest coordinate, of either sign. */
    private static double reach(Bounds box) {
        return box.isEmpty()
                ? 0
                : Math.max(
                        Math.max(Math.max(-box.minX(), box.maxX()), Math.max(-box.minY(), box.maxY())),
                        Math.max(-box.minZ(), box.maxZ()));
    }

    private static String name(AssetNode node) {
        return node.name().isEmpty() ? "an unnamed " + node.kind() : Words.quoted(node.name());
    }
}
