package scenelens.check;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import scenelens.format.Formats;
import scenelens.option.Settings;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;
import scenelens.work.Services;
import scenelens.work.Unreported;

/** Finds and runs the {@link Fix} for a rule. */
public final class Fixes {
    /** Said before the changes of a plan that renumbers vertices. */
    public static final String RENUMBERING =
            "This renumbers vertices. The file's own weights and blend shapes follow; caches and shapes in other files do not.";

    private static final List<Fix> ALL = Services.load(Fix.class);

    private Fixes() {}

    public static Optional<Fix> forRule(Rule rule) {
        return ALL.stream().filter(fix -> fix.rules().contains(rule)).findFirst();
    }

    /** The fix's plan, with what reading said of indices and numbers brought up to date in its result. */
    public static Optional<Fix.Plan> plan(Fix fix, Asset asset, Settings settings, Progress progress)
            throws IOException {
        return fix.plan(asset, settings, progress)
                .map(plan -> new Fix.Plan(
                        plan.changes(),
                        plan.renumbersVertices(),
                        Formats.recheck(plan.result(), new Unreported(progress))));
    }
}
