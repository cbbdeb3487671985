package scenelens.export.svg;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Instance;
import scenelens.util.Words;

/** Picks the shapes that {@code --shapes} and {@code --exclude} name. */
final class ShapeChoice {
    private static final Pattern PATH = Pattern.compile("/|(/\\d{1,9})*+/?(:\\d{1,9})?");

    private ShapeChoice() {}

    /** Children that a switch or a level of detail does not show at first are drawn only where a path names them. */
    static List<Instance> of(Asset asset, Settings settings) {
        List<Instance> all = asset.instances();
        Predicate<Instance> wanted =
                settings.get(SvgOptions.SHAPES).isEmpty() ? Instance::shown : any(settings.get(SvgOptions.SHAPES), all);
        Predicate<Instance> unwanted = any(settings.get(SvgOptions.EXCLUDE), all);
        return all.stream().filter(wanted.and(unwanted.negate())).toList();
    }

    private static Predicate<Instance> any(List<String> patterns, List<Instance> all) {
        Set<String> paths = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String pattern : patterns) {
            if (pattern.startsWith("/") && PATH.matcher(pattern).matches()) {
                paths.add(pattern.replace("/:", ":").replaceFirst("/$", ""));
            } else if (all.stream().anyMatch(instance -> isNamed(instance, pattern))) {
                names.add(pattern);
            } else {
                throw new UsageException("no shape or node is called " + Words.quoted(pattern));
            }
        }
        return instance -> (!paths.isEmpty() && isUnder(instance, paths))
                || (instance.shown() && names.stream().anyMatch(name -> isNamed(instance, name)));
    }

    private static boolean isUnder(Instance instance, Set<String> paths) {
        StringBuilder path = new StringBuilder();
        boolean found = paths.contains("");
        for (int step : instance.path().node().steps()) {
            found |= paths.contains(path.append('/').append(step).toString());
        }
        return found || paths.contains(path + ":" + instance.path().shape());
    }

    private static boolean isNamed(Instance instance, String pattern) {
        AssetNode node = instance.asset().root();
        boolean found = FilenameUtils.wildcardMatch(instance.shape().name(), pattern)
                || FilenameUtils.wildcardMatch(node.name(), pattern);
        for (int step : instance.path().node().steps()) {
            node = node.children().get(step);
            found |= FilenameUtils.wildcardMatch(node.name(), pattern);
        }
        return found;
    }
}
