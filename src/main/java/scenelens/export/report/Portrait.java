package scenelens.export.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.check.Budget;
import scenelens.check.Policy;
import scenelens.check.Spending;
import scenelens.check.cost.Costs;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/**
 * What a report shows of a file beside its findings.
 *
 * @param drawing an SVG document; null if there is nothing to draw
 * @param costs with only the dearest things of each kind
 */
public record Portrait(@Nullable String drawing, Costs costs, List<Spending> spending) {
    private static final int MOST_LISTED = 10;

    static Portrait of(Asset asset, Asset posed, Totals totals, Policy policy, Progress progress) {
        Costs costs = Costs.of(asset, progress);
        return new Portrait(
                Thumbnail.of(posed, progress),
                costs.dearest(MOST_LISTED),
                policy.spending(asset, totals.triangles(), costs, progress));
    }

    /** One of the figures that {@link Budget#isUsual}. */
    public Spending spending(Budget budget) {
        return spending.stream()
                .filter(one -> one.budget() == budget)
                .findFirst()
                .orElseThrow();
    }
}
