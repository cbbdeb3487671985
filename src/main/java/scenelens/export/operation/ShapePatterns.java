package scenelens.export.operation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import scenelens.option.Option;
import scenelens.option.UsageException;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.util.Words;

/** Names and paths of placements, which remember whether they have matched. {@code /0/2:1} is shape 1 of child 2 of child 0. */
final class ShapePatterns {
    static final String ROOT = "/";

    private static final Pattern PATH = Pattern.compile("(/|(?:/\\d{1,9})++)(?::(\\d{1,9}))?");

    /** By its text without needless zeros: the path as it was typed. */
    private final Map<String, String> paths = new HashMap<>();

    private final Set<String> names = new HashSet<>();

    private final List<String> wildcards = new ArrayList<>();
    private final Set<String> onTheWay = new HashSet<>();
    private final Set<String> unfound = new LinkedHashSet<>();

    ShapePatterns(List<String> patterns) {
        for (String typed : patterns) {
            String pattern = typed.strip();
            Matcher path = PATH.matcher(pattern);
            if (path.matches()) {
                paths.putIfAbsent(place(path), pattern);
                unfound.add(Objects.requireNonNull(paths.get(place(path))));
            } else if (pattern.contains("*")) {
                wildcards.add(pattern);
                unfound.add(pattern);
            } else if (!pattern.isEmpty()) {
                names.add(pattern);
                unfound.add(pattern);
            }
        }
    }

    static String child(String node, int index) {
        return (node.equals(ROOT) ? "" : node) + "/" + index;
    }

    static String shape(String node, int index) {
        return node + ":" + index;
    }

    static String text(Asset asset, NodePath path) {
        List<AssetNode> nodes = asset.nodesOn(path);
        List<Id> steps = path.steps();
        String text = ROOT;
        for (int i = 0; i < steps.size(); i++) {
            text = child(text, nodes.get(i).childIndex(steps.get(i)));
        }
        return text;
    }

    static String text(Instance instance) {
        return shape(
                text(instance.asset(), instance.path().node()),
                instance.node().shapeIndex(instance.path().shape()));
    }

    /** Whether a node or shape is named, by its path or by its name. */
    boolean matches(String path, String name) {
        List<String> hits = Stream.concat(
                        Stream.of(paths.get(path), names.contains(name) ? name : null)
                                .filter(Objects::nonNull),
                        wildcards.stream().filter(wildcard -> FilenameUtils.wildcardMatch(name, wildcard)))
                .toList();
        hits.forEach(unfound::remove);
        return !hits.isEmpty();
    }

    /** Whether one of the paths ends at this node or below it. */
    boolean leadsThrough(String node) {
        return onTheWay.contains(node);
    }

    void requireAllFound(Option<?> option, Asset asset) {
        if (!unfound.isEmpty()) {
            throw new UsageException("--" + option.name() + ": " + asset.name() + " has no shape or node "
                    + Words.quoted(unfound.iterator().next()));
        }
    }

    private String place(Matcher path) {
        String node = ROOT;
        for (String step : path.group(1).split("/", -1)) {
            if (!step.isEmpty()) {
                node = child(node, Integer.parseInt(step));
                onTheWay.add(node);
            }
        }
        return path.group(2) == null ? node : shape(node, Integer.parseInt(path.group(2)));
    }
}
