package scenelens.check;

import java.util.List;
import java.util.Optional;
import scenelens.scene.rule.Rule;
import scenelens.work.Services;

/** Finds the {@link Fix} for a rule. */
public final class Fixes {
    private static final List<Fix> ALL = Services.load(Fix.class);

    private Fixes() {}

    public static Optional<Fix> forRule(Rule rule) {
        return ALL.stream().filter(fix -> fix.rules().contains(rule)).findFirst();
    }
}
