package scenelens.ui.workbench;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.joml.Matrix4dc;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.AssetNode;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.Job;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;

/** Opens, reloads and closes the workspace's files, and asks before unsaved fixes are lost. */
final class OpenFiles {
    private static final int MAX_RECENT = 10;

    private final Workspace workspace;
    private final Jobs jobs;
    private final Dialogs dialogs;
    private final Charset encoding;
    private final FileWatch watch;
    private final ObservableList<Path> recent = FXCollections.observableArrayList();
    private final ObservableList<Reading.Failed> failures = FXCollections.observableArrayList();
    private final ObservableList<Job> loading = FXCollections.observableArrayList();

    OpenFiles(Workspace workspace, Jobs jobs, Dialogs dialogs, Charset encoding, FileWatch watch) {
        this.workspace = workspace;
        this.jobs = jobs;
        this.dialogs = dialogs;
        this.encoding = encoding;
        this.watch = watch;
    }

    /** Absolute paths, newest first. */
    ObservableList<Path> recent() {
        return recent;
    }

    /** The files that the last request could not read. */
    ObservableList<Reading.Failed> failures() {
        return failures;
    }

    /** The jobs that are reading files at the user's request. */
    ObservableList<Job> loading() {
        return loading;
    }

    /** Shows these files in place of those that are open, which stay if none of these can be read. */
    void open(List<Path> files) {
        open(files, progress -> Reading.all(files, encoding, progress));
    }

    /** The same, with work that may have begun already. */
    void open(List<Path> files, Job.Work<List<Reading>> work) {
        if (!files.isEmpty()) {
            cancel();
            read(files, work, read -> {
                if (!read.isEmpty() && close(workspace.documents(), "Open")) {
                    show(read, AssetNode.IDENTITY);
                }
            });
        }
    }

    void add(List<Path> files) {
        add(files, AssetNode.IDENTITY);
    }

    void add(List<Path> files, Matrix4dc placement) {
        if (!files.isEmpty()) {
            read(files, progress -> Reading.all(files, encoding, progress), read -> show(read, placement));
        }
    }

    void reload(Document document) {
        replace(document, document.file());
    }

    void replace(Document document, Path file) {
        read(List.of(file), progress -> List.of(Reading.of(file, encoding, progress)), read -> {
            if (!read.isEmpty()
                    && workspace.documents().contains(document)
                    && mayDiscard(List.of(document), "Reload")) {
                watch.reload(document, read.get(0));
            }
        });
    }

    /** Closes the files, unless the user would rather keep their fixes. {@code verb} names what is being done. */
    boolean close(List<Document> documents, String verb) {
        if (!mayDiscard(documents, verb)) {
            return false;
        }
        for (Document document : List.copyOf(documents)) {
            watch.forget(document);
            workspace.remove(document);
        }
        return true;
    }

    void cancel() {
        loading.forEach(Job::cancel);
    }

    boolean mayDiscard(List<Document> documents, String verb) {
        List<String> unsaved = documents.stream()
                .filter(Document::isUnsaved)
                .map(Document::name)
                .toList();
        return unsaved.isEmpty()
                || dialogs.confirm(
                        "Discard the fixes to " + String.join(", ", unsaved) + "?",
                        "They have not been saved. To keep them, cancel and export the file first.",
                        "Discard and " + verb);
    }

    private void read(List<Path> files, Job.Work<List<Reading>> work, Consumer<List<Reading.Done>> done) {
        String what =
                files.size() == 1 ? String.valueOf(files.get(0).getFileName()) : Words.count(files.size(), "file");
        failures.clear();
        Job job = jobs.run("Reading " + what, work, readings -> done.accept(reportFailures(readings)));
        if (job.runningProperty().get()) {
            loading.add(job);
            job.runningProperty().addListener(ended -> loading.remove(job));
        }
    }

    private List<Reading.Done> reportFailures(List<Reading> readings) {
        List<Reading.Done> read = new ArrayList<>();
        for (Reading reading : readings) {
            if (reading instanceof Reading.Failed failed) {
                failures.add(failed);
                dialogs.notify(Severity.ERROR, "Cannot read " + failed.file().getFileName(), failed.cause());
            } else {
                read.add((Reading.Done) reading);
            }
        }
        return read;
    }

    private void show(List<Reading.Done> read, Matrix4dc placement) {
        for (Reading.Done reading : read) {
            Document document = new Document(reading.asset(), encoding, placement);
            watch.remember(document, reading.disk());
            workspace.add(document);
            Path file = document.file().toAbsolutePath().normalize();
            recent.setAll(Stream.concat(Stream.of(file), recent.stream())
                    .distinct()
                    .limit(MAX_RECENT)
                    .toList());
        }
    }
}
