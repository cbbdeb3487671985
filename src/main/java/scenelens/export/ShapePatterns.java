package scenelens.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import scenelens.option.Option;
import scenelens.option.UsageException;
import scenelens.scene.Asset;
import scenelens.scene.NodePath;
import scenelens.scene.ShapePath;
import scenelens.util.Words;

/** Names and paths of placements, which remember whether they have matched. {@code /0/2:1} is shape 1 of child 2 of child 0. */
final class ShapePatterns {
    private static final Pattern PATH = Pattern.compile("(/|(?:/\\d{1,9})++)(?::(\\d{1,9}))?");

    /** By {@link NodePath}, {@link ShapePath} or plain name. */
    private final Map<Object, String> exact = new HashMap<>();

    private final List<String> wildcards = new ArrayList<>();
    private final Set<NodePath> onTheWay = new HashSet<>();
    private final Set<String> unfound = new LinkedHashSet<>();

    ShapePatterns(List<String> patterns) {
        for (String typed : patterns) {
            String pattern = typed.strip();
            Matcher path = PATH.matcher(pattern);
            if (path.matches()) {
                exact.putIfAbsent(place(path), pattern);
                unfound.add(Objects.requireNonNull(exact.get(place(path))));
            } else if (pattern.contains("*")) {
                wildcards.add(pattern);
                unfound.add(pattern);
            } else if (!pattern.isEmpty()) {
                exact.put(pattern, pattern);
                unfound.add(pattern);
            }
        }
    }

    static String text(NodePath path) {
        return Arrays.stream(path.steps()).mapToObj(Integer::toString).collect(Collectors.joining("/", "/", ""));
    }

    static String text(ShapePath path) {
        return text(path.node()) + ":" + path.shape();
    }

    /** Whether a node or shape is named, by its {@link NodePath} or {@link ShapePath} or by its name. */
    boolean matches(Object path, String name) {
        List<String> hits = Stream.concat(
                        Stream.of(exact.get(path), exact.get(name)).filter(Objects::nonNull),
                        wildcards.stream().filter(wildcard -> FilenameUtils.wildcardMatch(name, wildcard)))
                .toList();
        hits.forEach(unfound::remove);
        return !hits.isEmpty();
    }

    /** Whether one of the paths ends at this node or below it. */
    boolean leadsThrough(NodePath node) {
        return onTheWay.contains(node);
    }

    void requireAllFound(Option<?> option, Asset asset) {
        if (!unfound.isEmpty()) {
            throw new UsageException("--" + option.name() + ": " + asset.name() + " has no shape or node "
                    + Words.quoted(unfound.iterator().next()));
        }
    }

    private Object place(Matcher path) {
        NodePath node = NodePath.ROOT;
        for (String step : path.group(1).split("/", -1)) {
            if (!step.isEmpty()) {
                node = node.down(Integer.parseInt(step));
                onTheWay.add(node);
            }
        }
        return path.group(2) == null ? node : new ShapePath(node, Integer.parseInt(path.group(2)));
    }
}
