package scenelens.ui.folder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ChangeListener;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import scenelens.export.Outcome;
import scenelens.export.report.Batch;
import scenelens.export.report.FileReport;
import scenelens.export.report.HtmlReport;
import scenelens.export.report.Tally;
import scenelens.format.io.PathSearch;
import scenelens.option.Settings;
import scenelens.ui.model.ActiveConfig;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.FolderRequests;
import scenelens.ui.model.Host;
import scenelens.ui.model.LatestJob;
import scenelens.util.Words;

/** The files of the folder that {@link FolderRequests} names, which arrive one by one as they are checked. */
final class FolderModel {
    private final Host host;
    private final FolderRequests requests;
    private final LatestJob checking;
    private final ObservableList<FolderRow> rows = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper summary = new ReadOnlyStringWrapper("");
    private boolean complete;

    /** Tells the rows of the current run from those of a cancelled one that are still on their way. */
    private int run;

    FolderModel(Host host) {
        this.host = host;
        requests = FolderRequests.of(host.workspace());
        checking = host.jobs().latest("Checking the folder");
        host.workspace().documents().addListener((ListChangeListener<Document>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(this::follow);
            }
        });
        requests.busyProperty().bind(checking.busyProperty());
        checking.busyProperty().addListener((property, before, now) -> sumUp());
        requests.folderProperty().addListener((property, before, now) -> check());
        ActiveConfig.of(host.workspace()).addListener((property, before, now) -> check());
    }

    ObjectProperty<@Nullable Path> folderProperty() {
        return requests.folderProperty();
    }

    BooleanExpression busyProperty() {
        return requests.busyProperty();
    }

    ObservableList<FolderRow> rows() {
        return rows;
    }

    ReadOnlyStringProperty summaryProperty() {
        return summary.getReadOnlyProperty();
    }

    void choose() {
        Document current = host.workspace().current();
        Path start = Objects.requireNonNullElse(
                folderProperty().get(), current == null ? Path.of("") : PathSearch.folderOf(current.file()));
        host.dialogs().chooseFolder("Check Folder", start).ifPresent(requests::check);
    }

    void open(FolderRow row) {
        Path file = Path.of(row.report().file());
        List<Document> shown = host.workspace().documents();
        if (shown.size() != 1 || !row.isOf(shown.get(0).file())) {
            host.openFiles(List.of(file));
        }
    }

    void check() {
        Path folder = folderProperty().get();
        int own = ++run;
        rows.clear();
        complete = false;
        checking.cancel();
        if (folder != null) {
            Batch batch = batch();
            IOConsumer<FileReport> sink = report -> {
                FolderRow row = FolderRow.of(folder, report);
                Platform.runLater(() -> add(own, row));
            };
            checking.submit(progress -> batch.run(List.of(folder.toString()), sink, progress), all -> complete = true);
        }
        sumUp();
    }

    /** Writes what {@code check --html} does. */
    void saveReport() {
        Path folder = Objects.requireNonNull(folderProperty().get());
        List<FileReport> reports = rows.stream().map(FolderRow::report).toList();
        List<Path> config = Stream.ofNullable(
                        ActiveConfig.of(host.workspace()).get().file())
                .toList();
        host.dialogs()
                .chooseTarget(
                        "Save Report",
                        folder.resolve("report.html"),
                        List.of(new Dialogs.FileType("HTML", List.of("html"))))
                .ifPresent(target -> host.jobs()
                        .run(
                                "Writing " + target.getFileName(),
                                progress -> write(reports, config, target),
                                outcome -> host.workspace().statusProperty().set("Wrote " + target)));
    }

    private static Outcome write(List<FileReport> reports, List<Path> config, Path target) throws IOException {
        try (HtmlReport html = new HtmlReport(target)) {
            Tally tally = Tally.NONE;
            for (FileReport report : reports) {
                tally = tally.plus(report);
                html.add(report);
            }
            return html.finish(tally, config, false);
        }
    }

    private void add(int ofRun, FolderRow row) {
        if (ofRun == run) {
            rows.add(row);
            sumUp();
        }
    }

    /** Checks an open file again once it has been saved or reloaded, so that its row stays true. */
    private void follow(Document document) {
        LatestJob rechecking = host.jobs().latest("Checking the file again");
        ChangeListener<Object> changed = (property, before, now) -> {
            if (!document.isUnsaved()) {
                checkAgain(document.file(), rechecking);
            }
        };
        document.unsavedProperty().addListener(changed);
        document.assetProperty().addListener(changed);
    }

    private void checkAgain(Path file, LatestJob rechecking) {
        Path folder = folderProperty().get();
        FolderRow stale =
                rows.stream().filter(row -> row.isOf(file)).findFirst().orElse(null);
        if (folder != null && stale != null) {
            Batch batch = batch();
            rechecking.submit(
                    progress -> {
                        List<FolderRow> fresh = new ArrayList<>();
                        batch.run(
                                List.of(stale.report().file()),
                                report -> fresh.add(FolderRow.of(folder, report)),
                                progress);
                        return fresh.get(0);
                    },
                    fresh -> {
                        int place = rows.indexOf(stale);
                        if (place >= 0) {
                            rows.set(place, fresh);
                            sumUp();
                        }
                    });
        }
    }

    private Batch batch() {
        return new Batch(ActiveConfig.of(host.workspace()).get().policy(), host.encoding(), Settings.DEFAULTS, true);
    }

    private void sumUp() {
        long pressing = rows.stream().filter(FolderRow::needsAction).count();
        String files = Words.count(rows.size(), "file") + ", "
                + (pressing == 0 ? "none needs action" : Words.count(pressing, "needs action", "need action"));
        if (complete) {
            summary.set(rows.isEmpty() ? "No scene files" : files);
        } else {
            summary.set((checking.busyProperty().get() ? "Checking… " : "Stopped. ")
                    + (rows.isEmpty() ? "" : "So far " + files));
        }
    }
}
