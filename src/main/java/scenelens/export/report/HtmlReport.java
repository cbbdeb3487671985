package scenelens.export.report;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import scenelens.check.Budget;
import scenelens.check.Spending;
import scenelens.export.Outcome;
import scenelens.format.io.OutputFiles;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Severity;
import scenelens.util.Words;

/**
 * One HTML file with a drawing, the findings and the costs of each asset. It has no script and fetches nothing. Each asset is
 * written as it arrives, so the index comes last in the file, and the stylesheet moves it to the top.
 */
public final class HtmlReport implements Closeable {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Scenelens report</title>
            """;

    private final OutputFiles files;
    private final Writer out;
    private final List<Path> inputs = new ArrayList<>();
    private final List<IndexRow> index = new ArrayList<>();

    /** {@code urgency} orders the rows: unreadable files, then those with errors, then those with warnings. */
    private record IndexRow(int urgency, String html) {}

    /** Nothing appears at {@code target} until {@link #finish}. */
    public HtmlReport(Path target) throws IOException {
        files = OutputFiles.at(target);
        out = new BufferedWriter(new OutputStreamWriter(files.open(), StandardCharsets.UTF_8));
        out.write(HEAD + "<style>\n" + IOUtils.resourceToString("/css/report.css", StandardCharsets.UTF_8)
                + "</style>\n");
    }

    public void add(FileReport report) throws IOException {
        String id = "file-" + index.size();
        String name = Words.markup(report.file());
        inputs.add(Path.of(report.file()));
        index.add(new IndexRow(
                urgency(report), "<tr><td><a href=\"#" + id + "\">" + name + "</a>" + indexCells(report) + "\n"));
        out.write("<section id=\"" + id + "\">\n<h2>" + name + "</h2>\n");
        if (report instanceof FileReport.Checked checked) {
            inputs.addAll(checked.inputs());
            Portrait portrait = Objects.requireNonNull(checked.portrait());
            out.write(figure(checked, portrait.drawing()) + "<div>\n" + findings(checked.findings())
                    + HtmlCosts.of(portrait) + "</div>\n");
        } else if (report instanceof FileReport.Unreadable unreadable) {
            out.write("<p class=\"cause\"><b class=\"error\">unreadable</b> " + Words.markup(unreadable.cause())
                    + "</p>\n");
        }
        out.write("</section>\n");
    }

    /** Like the checked files and what they name, {@code furtherInputs} are replaced only by force. */
    public Outcome finish(Tally tally, List<Path> furtherInputs, boolean force) throws IOException {
        inputs.addAll(furtherInputs);
        out.write("<header>\n<h1>Scenelens report</h1>\n<p class=\"muted\">" + tally.describe() + "</p>\n");
        if (index.size() > 1) {
            out.write("<table class=\"index\">\n<tr><th>File<th>Errors<th>Warnings<th>Notes");
            for (Budget budget : Budget.LEADING) {
                out.write("<th>" + budget.shortTitle());
            }
            out.write(index.stream()
                    .sorted(Comparator.comparingInt(IndexRow::urgency))
                    .map(IndexRow::html)
                    .collect(Collectors.joining("", "\n", "</table>\n")));
        }
        out.write("</header>\n</html>\n");
        out.close();
        return new Outcome(files.commit(inputs, force), List.of(), List.of());
    }

    @Override
    public void close() throws IOException {
        try (files) {
            out.close();
        }
    }

    private static int urgency(FileReport report) {
        return report instanceof FileReport.Checked checked
                ? checked.findings().stream()
                        .mapToInt(finding -> finding.severity().ordinal())
                        .reduce(Severity.INFO.ordinal(), Math::min)
                : -1;
    }

    private static String indexCells(FileReport report) {
        if (!(report instanceof FileReport.Checked checked)) {
            return "<td colspan=\"" + (Severity.values().length + Budget.LEADING.size())
                    + "\" class=\"error\">unreadable";
        }
        StringBuilder cells = new StringBuilder();
        for (Severity severity : Severity.values()) {
            long count = checked.count(severity);
            cells.append("<td class=\"" + (count > 0 && severity.needsAction() ? severity.label() : "muted") + "\">"
                    + Words.grouped(count));
        }
        for (Budget budget : Budget.LEADING) {
            Spending spending = Objects.requireNonNull(checked.portrait()).spending(budget);
            cells.append((spending.isOver() ? "<td class=\"error\">" : "<td>") + budget.text(spending.spent()));
        }
        return cells.toString();
    }

    /** As an image, the drawing's ids and styles cannot clash with the page's or another drawing's. */
    private static String figure(FileReport.Checked report, @Nullable String drawing) {
        String picture = drawing == null
                ? "<div class=\"muted\">Nothing to draw</div>"
                : "<img alt=\"Drawing of " + Words.markup(report.file()) + "\" src=\"data:image/svg+xml;base64,"
                        + Base64.getEncoder().encodeToString(drawing.getBytes(StandardCharsets.UTF_8)) + "\">";
        Totals totals = report.totals();
        String caption = Stream.of(
                        Words.count(totals.triangles(), "triangle"),
                        Words.count(totals.segments(), "segment"),
                        Words.count(totals.points(), "point"))
                .filter(text -> !text.startsWith("0 "))
                .collect(Collectors.joining(", "));
        return "<figure>" + picture + "<figcaption class=\"muted\">" + caption + "</figcaption></figure>\n";
    }

    /** What needs action, and the notes folded away below it. */
    private static String findings(List<Finding> findings) {
        List<Finding> pressing =
                findings.stream().filter(one -> one.severity().needsAction()).toList();
        List<Finding> notes =
                findings.stream().filter(one -> !one.severity().needsAction()).toList();
        return (pressing.isEmpty() ? "<p class=\"verdict\">Nothing needs action.</p>\n" : table(pressing))
                + (notes.isEmpty()
                        ? ""
                        : "<details><summary>" + Words.count(notes.size(), "note") + "</summary>\n" + table(notes)
                                + "</details>\n");
    }

    private static String table(List<Finding> findings) {
        return findings.stream()
                .map(HtmlReport::row)
                .collect(Collectors.joining("", "<table class=\"findings\">\n", "</table>\n"));
    }

    private static String row(Finding finding) {
        Location location = finding.location();
        String severity = finding.severity().label();
        return "<tr><td class=\"" + severity + "\">" + severity + "<td><code title=\""
                + Words.markup(finding.rule().description()) + "\">"
                + finding.rule().id() + "</code><td>" + Words.markup(finding.message())
                + (location == null ? "" : "<div class=\"muted\">" + Words.markup(location.toString()) + "</div>")
                + "\n";
    }
}
