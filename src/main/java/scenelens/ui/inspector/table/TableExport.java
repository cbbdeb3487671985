package scenelens.ui.inspector.table;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.FileNames;
import scenelens.format.io.OutputFiles;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.ui.control.Views;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Host;
import scenelens.ui.model.Job;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Copies a table's chosen rows, and saves all its shown rows as CSV. */
public final class TableExport {
    static final int MAX_COPIED_ROWS = 100_000;

    private final Host host;
    private final TableModel model;

    public TableExport(Host host, TableModel model) {
        this.host = host;
        this.model = model;
    }

    /** Copies every shown row where none is chosen. */
    void copy() {
        Sheet sheet = model.sheetProperty().get();
        if (sheet == null) {
            return;
        }
        BitSet chosen = model.choiceProperty().get().rows();
        int count = chosen.isEmpty() ? sheet.order().count() : chosen.cardinality();
        if (count > MAX_COPIED_ROWS) {
            host.dialogs()
                    .notify(
                            Severity.WARNING,
                            "Too many rows to copy",
                            "The clipboard takes up to " + Words.count(MAX_COPIED_ROWS, "row")
                                    + ". Save them as CSV instead.");
            return;
        }
        Job.Work<String> work = progress -> {
            StringBuilder text = new StringBuilder();
            TableText.CLIPBOARD.write(
                    sheet.columns(),
                    chosen.isEmpty() ? sheet.order() : sheet.order().keeping(chosen),
                    text,
                    progress);
            return text.toString();
        };
        host.jobs().run("Copying rows", work, text -> {
            Views.copy(text);
            host.workspace().statusProperty().set("Copied " + Words.count(count, "row"));
        });
    }

    void save() {
        Sheet sheet = model.sheetProperty().get();
        if (sheet == null) {
            return;
        }
        Path input = sheet.subject().asset().file();
        Path suggestion = input.resolveSibling(new FileNames(input)
                .claim(Formats.baseName(input) + "-" + sheet.source().title().toLowerCase(Locale.ROOT), "csv"));
        host.dialogs()
                .chooseTarget("Save Table", suggestion, List.of(new Dialogs.FileType("CSV", List.of("csv"))))
                .ifPresent(target -> host.jobs()
                        .run(
                                "Writing " + target.getFileName(),
                                progress -> write(sheet, target, progress),
                                bytes -> host.workspace()
                                        .statusProperty()
                                        .set("Wrote " + target + " (" + Words.bytes(bytes) + ")")));
    }

    private static long write(Sheet sheet, Path target, Progress progress) throws IOException {
        Asset asset = sheet.subject().asset();
        try (OutputFiles files = OutputFiles.at(target)) {
            try (Writer out = new OutputStreamWriter(files.open(), StandardCharsets.UTF_8)) {
                TableText.CSV.write(sheet.columns(), sheet.order(), out, progress);
            }
            return files.commit(
                            Stream.concat(Stream.of(asset.file()), asset.companions().stream())
                                    .toList(),
                            false)
                    .get(0)
                    .bytes();
        } catch (OutputFiles.InTheWayException e) {
            throw new FileException("this is one of the open files. Choose another name", e);
        }
    }
}
