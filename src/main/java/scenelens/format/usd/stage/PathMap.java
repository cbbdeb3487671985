package scenelens.format.usd.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.UsdPath;

/**
 * Takes paths from the far side of an arc to its near side, one to one. A list of prefixes, of which the longest that
 * fits decides.
 */
record PathMap(UsdPath source, UsdPath target, @Nullable PathMap rest) {
    static final PathMap IDENTITY = new PathMap(UsdPath.ROOT, UsdPath.ROOT, null);

    /** Null for a path that has no place on the near side. */
    @Nullable
    UsdPath toTarget(UsdPath path) {
        return translate(path, PathMap::source, PathMap::target);
    }

    @Nullable
    UsdPath toSource(UsdPath path) {
        return translate(path, PathMap::target, PathMap::source);
    }

    private @Nullable UsdPath translate(UsdPath path, Function<PathMap, UsdPath> from, Function<PathMap, UsdPath> to) {
        PathMap pair = longest(path, from);
        if (pair == null) {
            return null;
        }
        UsdPath start = to.apply(pair);
        UsdPath result = start.equals(from.apply(pair)) ? path : path.replacePrefix(from.apply(pair), start);
        PathMap back = Objects.requireNonNull(longest(result, to));
        return to.apply(back).depth() > start.depth() ? null : result;
    }

    private @Nullable PathMap longest(UsdPath path, Function<PathMap, UsdPath> side) {
        PathMap best = null;
        for (PathMap pair = this; pair != null; pair = pair.rest) {
            if (path.startsWith(side.apply(pair))
                    && (best == null
                            || side.apply(pair).depth() > side.apply(best).depth())) {
                best = pair;
            }
        }
        return best;
    }

    /** This, and all other paths staying as they are. */
    PathMap keepingOthers() {
        Map<UsdPath, UsdPath> pairs = new HashMap<>();
        for (PathMap pair = this; pair != null; pair = pair.rest) {
            pairs.put(pair.source, pair.target);
        }
        return keepingOthers(pairs);
    }

    PathMap inverse() {
        return new PathMap(target, source, rest == null ? null : rest.inverse());
    }

    /** Applies {@code inner}, then this. Both must be {@link #keepingOthers}, and so is the result. */
    PathMap after(PathMap inner) {
        Map<UsdPath, UsdPath> pairs = new HashMap<>();
        for (PathMap pair = inner; pair != null; pair = pair.rest) {
            UsdPath to = toTarget(pair.target);
            if (to != null) {
                pairs.put(pair.source, to);
            }
        }
        for (PathMap pair = this; pair != null; pair = pair.rest) {
            UsdPath from = inner.toSource(pair.source);
            if (from != null) {
                pairs.putIfAbsent(from, pair.target);
            }
        }
        return keepingOthers(pairs);
    }

    /** Leaves out the pairs that shorter ones imply, so that long chains of classes keep short maps. */
    private static PathMap keepingOthers(Map<UsdPath, UsdPath> pairs) {
        List<UsdPath> sources = new ArrayList<>(pairs.keySet());
        sources.sort(Comparator.comparingInt(UsdPath::depth));
        PathMap map = IDENTITY;
        for (UsdPath from : sources) {
            UsdPath to = Objects.requireNonNull(pairs.get(from));
            if (!to.equals(map.toTarget(from))) {
                map = new PathMap(from, to, map);
            }
        }
        return map;
    }
}
