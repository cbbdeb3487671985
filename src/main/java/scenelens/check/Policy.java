package scenelens.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** A studio's view of the rules: those that it ignores, those that it grades otherwise, and its budgets. */
public record Policy(Set<Rule> ignored, Map<Rule, Severity> regraded, Map<Budget, Long> budgets) {
    public static final Policy DEFAULT = new Policy(Set.of(), Map.of(), Map.of());

    /** All findings of the asset under this policy, in {@link Checker#ORDER}. */
    public List<Finding> check(Asset asset, Progress progress) {
        List<Finding> findings = new ArrayList<>(Checker.check(asset, progress));
        new TreeMap<>(budgets).forEach((budget, limit) -> budget.check(asset, limit, new Unreported(progress))
                .ifPresent(findings::add));
        return findings.stream()
                .filter(finding -> !ignored.contains(finding.rule()))
                .map(finding -> finding.graded(regraded.getOrDefault(finding.rule(), finding.severity())))
                .sorted(Checker.ORDER)
                .toList();
    }
}
