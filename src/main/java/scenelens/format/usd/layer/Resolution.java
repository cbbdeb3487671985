package scenelens.format.usd.layer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the name of an asset leads.
 *
 * @param file null if there is a problem
 * @param tried the places that were looked at, in order
 * @param guessed whether it was found only with other slashes or in another letter case
 */
public record Resolution(@Nullable UsdFile file, List<String> tried, Problem problem, boolean guessed) {
    public enum Problem {
        NONE,
        MISSING,
        /** It needs a resolver or a network, and is never opened. */
        URL,
        /** A member of a package names something outside it, which is never opened. */
        OUTSIDE_PACKAGE
    }

    static Resolution found(UsdFile file, boolean guessed) {
        return new Resolution(file, List.of(file.toString()), Problem.NONE, guessed);
    }

    static Resolution failed(Problem problem, List<String> tried) {
        return new Resolution(null, tried, problem, false);
    }
}
