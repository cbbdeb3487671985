package scenelens.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import scenelens.check.cost.Costs;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.work.Lazy;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** A studio's view of the rules: those that it ignores, those that it grades otherwise, and its budgets. */
public record Policy(Set<Rule> ignored, Map<Rule, Severity> regraded, Map<Budget, Long> budgets) {
    public static final Policy DEFAULT = new Policy(Set.of(), Map.of(), Map.of());

    /** All findings of the asset under this policy, in {@link Checker#ORDER}. */
    public List<Finding> check(Asset asset, Progress progress) {
        List<Finding> findings = new ArrayList<>(Checker.check(asset, progress));
        Progress silent = new Unreported(progress);
        Lazy<Costs> costs = new Lazy<>();
        new TreeMap<>(budgets).forEach((budget, limit) -> {
            long spent = budget.measure(asset, () -> costs.get(() -> Costs.of(asset, silent)), silent);
            if (spent > limit) {
                findings.add(budget.exceeded(spent, limit));
            }
        });
        return applied(findings);
    }

    /** The findings without those that are ignored, and graded as this policy has it, in {@link Checker#ORDER}. */
    public List<Finding> applied(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> !ignored.contains(finding.rule()))
                .map(finding -> finding.graded(regraded.getOrDefault(finding.rule(), finding.severity())))
                .sorted(Checker.ORDER)
                .toList();
    }

    /** The usual figures of an asset, and any other that has a budget. {@code triangles} is that of its totals. */
    public List<Spending> spending(Asset asset, long triangles, Costs costs, Progress progress) {
        return Arrays.stream(Budget.values())
                .filter(budget -> budget.isUsual() || budgets.containsKey(budget))
                .map(budget -> new Spending(
                        budget,
                        budget == Budget.TRIANGLES ? triangles : budget.measure(asset, () -> costs, progress),
                        budgets.get(budget)))
                .toList();
    }
}
