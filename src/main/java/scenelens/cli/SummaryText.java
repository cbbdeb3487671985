package scenelens.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.export.Summary;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Bounds;
import scenelens.util.Words;

/** Lays a {@link Summary} out for reading. */
final class SummaryText {
    private static final int MOST_ITEMS = 20;

    private SummaryText() {}

    static void print(String file, Summary summary, PrintWriter out) {
        Totals totals = summary.totals();
        out.println(Words.printable(file) + ": " + summary.reader().title() + ", "
                + summary.asset().upAxis() + " up");
        row("triangles", totals.triangles(), out);
        row("segments", totals.segments(), out);
        row("points", totals.points(), out);
        row("area", totals.area(), out);
        Bounds bounds = totals.bounds();
        if (!bounds.isEmpty()) {
            row(
                    "bounds",
                    Words.numbers(bounds.minX(), bounds.minY(), bounds.minZ()) + "  to  "
                            + Words.numbers(bounds.maxX(), bounds.maxY(), bounds.maxZ()),
                    out);
        }
        Optional.ofNullable(summary.rig()).ifPresent(rig -> row("rig", rig, out));
        Optional.ofNullable(summary.hair()).ifPresent(hair -> row("hair", hair.toMap(), out));
        summary.details().forEach((key, value) -> row(key, value, out));
        if (!summary.costs().isEmpty()) {
            CostsOutput.print(summary, out);
        }
        row("findings", summary.asset().findings().size(), out);
        summary.asset()
                .findings()
                .forEach(finding ->
                        out.println("    " + finding.describe(summary.asset().file())));
        out.flush();
    }

    private static void row(String key, Object value, PrintWriter out) {
        List<?> items = value instanceof List<?> list ? list : List.of();
        out.printf(
                Locale.ROOT, "  %-14s %s%n", key, value instanceof List<?> ? Words.grouped(items.size()) : text(value));
        items.stream().limit(MOST_ITEMS).forEach(item -> out.println("    " + text(item)));
        if (items.size() > MOST_ITEMS) {
            out.println("    and " + Words.grouped(items.size() - MOST_ITEMS) + " more; --json lists all");
        }
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            String name =
                    map.get("name") instanceof String given ? (given.isEmpty() ? "(unnamed)" : text(given)) + ": " : "";
            return map.entrySet().stream()
                    .filter(entry -> !entry.getKey().equals("name"))
                    .map(entry -> text(entry.getKey()) + " "
                            + (entry.getValue() instanceof Map<?, ?>
                                    ? "(" + text(entry.getValue()) + ")"
                                    : text(entry.getValue())))
                    .collect(Collectors.joining(", ", name, ""));
        } else if (value instanceof List<?> list) {
            return list.stream().map(SummaryText::text).collect(Collectors.joining(" "));
        } else if (value instanceof double[] numbers) {
            return text(Arrays.stream(numbers).boxed().toList());
        } else if (value instanceof int[] numbers) {
            return Arrays.stream(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        } else if (value instanceof Double || value instanceof Float) {
            return Words.number(((Number) value).doubleValue());
        }
        return value instanceof Number count
                ? Words.grouped(count.longValue())
                : Words.printable(String.valueOf(value));
    }
}
