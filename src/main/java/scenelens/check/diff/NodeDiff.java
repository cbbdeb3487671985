package scenelens.check.diff;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.PathSearch;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Compares two hierarchies: which nodes there are, below which, and how each is placed. */
final class NodeDiff {
    /** Of a unit vector's components. */
    private static final double TURN_TOLERANCE = 1e-5;

    private final NodeMatch match;
    private final ContentDiff contents;
    private final double sceneSize;
    private final ChangeLog file;
    private final Map<AssetNode, NodePath> oldPaths;
    private final Map<AssetNode, NodePath> newPaths;

    NodeDiff(NodeMatch match, ContentDiff contents, double sceneSize, ChangeLog file) {
        this.match = match;
        this.contents = contents;
        this.sceneSize = sceneSize;
        this.file = file;
        oldPaths = paths(match.before());
        newPaths = paths(match.after());
    }

    void compare(Progress progress) {
        for (AssetNode old : match.before()) {
            if (match.newOf(old) == null && !standsForShape(old)) {
                log(old).add(Change.Kind.NODE_REMOVED, "removed");
            }
        }
        for (AssetNode now : match.after()) {
            progress.checkCancelled();
            AssetNode old = match.oldOf(now);
            if (old != null) {
                compare(old, now, log(now));
            } else if (!standsForShape(now)) {
                log(now).add(Change.Kind.NODE_ADDED, "added to " + list(match.newParents(now)));
            }
        }
    }

    private void compare(AssetNode old, AssetNode now, ChangeLog log) {
        if (!old.name().equals(now.name()) && !(standsForShape(old) && standsForShape(now))) {
            log.add(
                    Change.Kind.NODE_RENAMED,
                    old.name().isEmpty() ? "had no name" : "renamed from " + Words.quoted(old.name()));
        }
        if (!labels(match.oldParents(old)).equals(labels(match.newParents(now)))) {
            log.add(
                    Change.Kind.NODE_MOVED,
                    "moved from " + list(match.oldParents(old)) + " to " + list(match.newParents(now)));
        }
        if (!old.kind().equals(now.kind()) && !(standsForShape(old) && standsForShape(now))) {
            log.add(
                    Change.Kind.NODE_CHANGED,
                    "type from " + Words.quoted(old.kind()) + " to " + Words.quoted(now.kind()));
        }
        if (!shownChildren(old).equals(shownChildren(now))) {
            log.add(Change.Kind.NODE_CHANGED, "shows " + shownChildren(now) + " instead of " + shownChildren(old));
        }
        if (!files(old).equals(files(now))) {
            log.add(Change.Kind.NODE_CHANGED, "loads " + files(now) + " instead of " + files(old));
        }
        compareTransforms(old.transform(), now.transform(), log);
        contents.compare(old.stated(), now.stated(), log);
    }

    private void compareTransforms(Matrix4dc old, Matrix4dc now, ChangeLog log) {
        if (old.equals(now, 0)) {
            return;
        }
        List<String> phrases = new ArrayList<>();
        Vector3d from = old.getTranslation(new Vector3d());
        Vector3d step = now.getTranslation(new Vector3d()).sub(from);
        if (!(step.length() <= 2 * Rounding.PRECISION * Math.min(Math.max(from.length(), 0.1), sceneSize))) {
            phrases.add("moved by " + text(step));
        }
        Vector3d oldScale = scale(old);
        Vector3d newScale = scale(now);
        Matrix3d oldTurn = turn(old, oldScale);
        Matrix3d newTurn = turn(now, newScale);
        if (oldTurn.isFinite() && newTurn.isFinite() && !oldTurn.equals(newTurn, TURN_TOLERANCE)) {
            Quaterniond turn = newTurn.mul(oldTurn.invert()).getUnnormalizedRotation(new Quaterniond());
            double angle = 2 * Math.atan2(new Vector3d(turn.x, turn.y, turn.z).length(), Math.abs(turn.w));
            phrases.add(
                    newTurn.transpose(new Matrix3d()).mul(newTurn).equals(new Matrix3d(), 10 * TURN_TOLERANCE)
                            ? "turned by " + Words.rough(Math.toDegrees(angle)) + " degrees"
                            : "sheared");
        }
        if (IntStream.range(0, 3)
                .anyMatch(axis -> !(Math.abs(oldScale.get(axis) - newScale.get(axis))
                        <= TURN_TOLERANCE * Math.abs(oldScale.get(axis))))) {
            phrases.add("scaled from " + text(oldScale) + " to " + text(newScale));
        }
        if (!phrases.isEmpty()) {
            log.add(Change.Kind.TRANSFORM, Words.list(phrases));
        }
    }

    /** A mirror counts as a negative scale along x. */
    private static Vector3d scale(Matrix4dc transform) {
        return transform.getScale(new Vector3d()).mul(transform.determinant3x3() < 0 ? -1 : 1, 1, 1);
    }

    private static Matrix3d turn(Matrix4dc transform, Vector3d scale) {
        return transform.get3x3(new Matrix3d()).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
    }

    /** What happens to such a node is said of its shape. */
    private static boolean standsForShape(AssetNode node) {
        return node.children().isEmpty()
                && !node.shapes().isEmpty()
                && node.shapes().stream()
                        .allMatch(
                                shape -> shape.name().isEmpty() || shape.name().equals(node.name()));
    }

    private String shownChildren(AssetNode node) {
        BitSet shown = node.shownChildren();
        return shown == null
                ? "all its children"
                : list(shown.stream()
                        .filter(index -> index < node.children().size())
                        .mapToObj(node.children()::get)
                        .toList());
    }

    private static String files(AssetNode node) {
        return node.externalFiles().isEmpty()
                ? "no file"
                : Words.list(node.externalFiles().stream()
                        .map(external -> Words.quoted(PathSearch.bareName(external.written())))
                        .toList());
    }

    private List<String> labels(List<AssetNode> nodes) {
        return nodes.stream().map(match::label).sorted().toList();
    }

    private String list(List<AssetNode> nodes) {
        return nodes.isEmpty() ? "nothing" : Words.list(labels(nodes));
    }

    private ChangeLog log(AssetNode node) {
        return file.called(node.name(), match.label(node))
                .at(reference(oldPaths, node, match.oldOf(node)), reference(newPaths, node, match.newOf(node)));
    }

    /** Whichever of a node and its partner is in the graph of these paths. */
    private static @Nullable Reference reference(
            Map<AssetNode, NodePath> paths, AssetNode node, @Nullable AssetNode partner) {
        NodePath path = paths.getOrDefault(node, paths.get(partner));
        return path == null ? null : new Reference.ToNode(path);
    }

    /** The first place of each node, given all of them with the parents first. */
    private static Map<AssetNode, NodePath> paths(List<AssetNode> nodes) {
        Map<AssetNode, NodePath> paths = new HashMap<>();
        for (AssetNode node : nodes) {
            NodePath path = paths.computeIfAbsent(node, root -> NodePath.ROOT);
            for (int i = 0; i < node.children().size(); i++) {
                paths.putIfAbsent(node.children().get(i), path.down(node.childId(i)));
            }
        }
        return paths;
    }

    private static String text(Vector3d vector) {
        return "(" + Words.numbers(vector.x, vector.y, vector.z) + ")";
    }
}
