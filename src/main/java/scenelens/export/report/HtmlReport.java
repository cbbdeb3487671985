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
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import scenelens.export.Outcome;
import scenelens.format.io.OutputFiles;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Severity;
import scenelens.util.Words;

/**
 * One HTML file with a drawing and the findings of each asset. It has no script and fetches nothing. Each asset is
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
    private final StringBuilder index = new StringBuilder();
    private int reports;

    /** Nothing appears at {@code target} until {@link #finish}. */
    public HtmlReport(Path target) throws IOException {
        files = OutputFiles.at(target);
        out = new BufferedWriter(new OutputStreamWriter(files.open(), StandardCharsets.UTF_8));
        out.write(HEAD + "<style>\n" + IOUtils.resourceToString("/css/report.css", StandardCharsets.UTF_8)
                + "</style>\n");
    }

    public void add(FileReport report) throws IOException {
        String id = "file-" + reports++;
        String name = Words.markup(report.file());
        inputs.add(Path.of(report.file()));
        index.append("<tr><td><a href=\"#" + id + "\">" + name + "</a>" + indexCells(report) + "\n");
        out.write("<section id=\"" + id + "\">\n<h2>" + name + "</h2>\n");
        if (report instanceof FileReport.Checked checked) {
            inputs.addAll(checked.inputs());
            out.write(figure(checked) + findings(checked.findings()));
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
        if (reports > 1) {
            out.write("<table class=\"index\">\n<tr><th>File<th>Triangles<th>Errors<th>Warnings<th>Info\n" + index
                    + "</table>\n");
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

    private static String indexCells(FileReport report) {
        if (!(report instanceof FileReport.Checked checked)) {
            return "<td colspan=\"4\" class=\"error\">unreadable";
        }
        StringBuilder cells =
                new StringBuilder("<td>" + Words.grouped(checked.totals().triangles()));
        for (Severity severity : Severity.values()) {
            long count = checked.count(severity);
            cells.append("<td class=\"" + (count == 0 ? "muted" : severity.label()) + "\">" + Words.grouped(count));
        }
        return cells.toString();
    }

    /** As an image, the drawing's ids and styles cannot clash with the page's or another drawing's. */
    private static String figure(FileReport.Checked report) {
        String drawing = report.drawing();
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

    private static String findings(List<Finding> findings) {
        return findings.isEmpty()
                ? "<p class=\"muted\">No rule found anything.</p>\n"
                : findings.stream()
                        .map(HtmlReport::row)
                        .collect(Collectors.joining(
                                "", "<table class=\"findings\">\n<tr><th>Severity<th>Rule<th>Finding\n", "</table>\n"));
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
