package scenelens.export.report;

import java.util.List;
import java.util.stream.Collectors;
import scenelens.check.Spending;
import scenelens.check.cost.Breakdown;
import scenelens.check.cost.Costs;
import scenelens.util.Words;

/** One asset's costs in the {@link HtmlReport}: the sums against their budgets, and what costs most folded away. */
final class HtmlCosts {
    private HtmlCosts() {}

    static String of(Portrait portrait) {
        if (portrait.costs().isEmpty()) {
            return "";
        }
        return portrait.spending().stream()
                        .filter(Spending::isNotable)
                        .map(HtmlCosts::figure)
                        .collect(Collectors.joining("", "<dl class=\"costs\">\n", "</dl>\n"))
                + Breakdown.ALL.stream()
                        .map(table -> table(table, portrait.costs()))
                        .collect(Collectors.joining(
                                "", "<details><summary>What costs most</summary>\n", "</details>\n"));
    }

    private static String figure(Spending spending) {
        return "<div><dt>" + spending.budget().title() + (spending.isOver() ? "<dd class=\"error\">" : "<dd>")
                + spending.text() + "</div>\n";
    }

    private static <T extends Costs.Item> String table(Breakdown<T> table, Costs costs) {
        List<T> items = table.items().apply(costs);
        if (items.isEmpty()) {
            return "";
        }
        StringBuilder html = new StringBuilder("<table class=\"dearest\">\n<tr><th>" + table.title());
        table.columns().forEach(column -> html.append("<th>" + column.title()));
        for (T item : items) {
            html.append("\n<tr><td>" + Words.markup(table.label(item)));
            table.columns().forEach(column -> html.append("<td>" + column.text().apply(item)));
        }
        return html + "\n</table>\n";
    }
}
