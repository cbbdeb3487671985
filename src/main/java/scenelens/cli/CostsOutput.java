package scenelens.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import scenelens.check.Budget;
import scenelens.check.Spending;
import scenelens.check.cost.Breakdown;
import scenelens.check.cost.Costs;
import scenelens.export.Summary;
import scenelens.util.Words;

/** A {@link Summary}'s costs, as {@code info} gives them. */
final class CostsOutput {
    private static final int MOST_IN_JSON = 20;
    private static final int MOST_IN_TEXT = 3;

    private CostsOutput() {}

    static Map<String, Object> toJson(Summary summary) {
        Costs costs = summary.costs();
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("uploadedVertices", costs.uploadedVertices());
        object.put("drawCalls", costs.drawCalls());
        object.put("materials", costs.materials().size());
        object.put("textureBytes", costs.textureBytes());
        object.put("geometryBytes", costs.geometryBytes());
        object.put("joints", costs.joints());
        object.put("clips", costs.clips().size());
        Map<String, Object> dearest = new LinkedHashMap<>();
        for (Breakdown<?> table : Breakdown.ALL) {
            dearest.put(table.title().toLowerCase(Locale.ROOT), toJson(table, costs));
        }
        object.put("dearest", dearest);
        List<Map<String, Object>> budgets = new ArrayList<>();
        for (Spending spending : summary.spending()) {
            if (spending.limit() != null) {
                Map<String, Object> entry = new LinkedHashMap<>();
                entry.put("budget", spending.budget().key());
                entry.put("spent", spending.spent());
                entry.put("limit", spending.limit());
                budgets.add(entry);
            }
        }
        object.put("budgets", budgets);
        return object;
    }

    private static <T extends Costs.Item> List<Map<String, Object>> toJson(Breakdown<T> table, Costs costs) {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (T item : table.items().apply(costs.dearest(MOST_IN_JSON))) {
            Map<String, Object> row = new LinkedHashMap<>();
            row.put("name", item.name());
            for (Breakdown.Column<T> column : table.columns()) {
                double value = column.value().applyAsDouble(item);
                row.put(column.key(), value == Math.rint(value) ? (Object) (long) value : (Object) value);
            }
            rows.add(row);
        }
        return rows;
    }

    static void print(Summary summary, PrintWriter out) {
        out.println("  costs");
        for (Spending spending : summary.spending()) {
            if (spending.isNotable() && (spending.budget() != Budget.TRIANGLES || spending.limit() != null)) {
                out.printf(
                        Locale.ROOT,
                        "    %-21s %s%s%n",
                        spending.budget().title().toLowerCase(Locale.ROOT),
                        spending.text(),
                        spending.isOver() ? ", over budget" : "");
            }
        }
        Costs dearest = summary.costs().dearest(MOST_IN_TEXT);
        printLargest(Breakdown.SHAPES, dearest, Costs.OfShape::bytes, out);
        printLargest(Breakdown.TEXTURES, dearest, Costs.OfTexture::bytes, out);
    }

    private static <T extends Costs.Item> void printLargest(
            Breakdown<T> table, Costs costs, ToLongFunction<T> bytes, PrintWriter out) {
        List<T> items = table.items().apply(costs);
        if (items.size() > 1) {
            out.printf(
                    Locale.ROOT,
                    "    %-21s %s%n",
                    "largest " + table.title().toLowerCase(Locale.ROOT),
                    items.stream()
                            .map(item -> table.label(item) + " (" + Words.bytes(bytes.applyAsLong(item)) + ")")
                            .collect(Collectors.joining(", ")));
        }
    }
}
