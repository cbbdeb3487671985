package scenelens.ui.workbench;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.joml.Matrix4dc;
import scenelens.format.Formats;
import scenelens.option.Settings;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.AssetNode;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.FolderRequests;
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

    /** The paths that are no folders. */
    static List<Path> filesAmong(List<Path> paths) {
        return paths.stream().filter(path -> !Files.isDirectory(path)).toList();
    }

    /** Lists and checks the first folder among the paths, if there is one. */
    void checkFolderAmong(List<Path> paths) {
        paths.stream().filter(Files::isDirectory).findFirst().ifPresent(FolderRequests.of(workspace)::check);
    }

    /** Shows these files in place of those that are open, which stay if none of these can be read. */
    void open(List<Path> files) {
        open(files, progress -> Reading.all(files, encoding, Settings.DEFAULTS, progress));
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
            read(
                    files,
                    progress -> Reading.all(files, encoding, Settings.DEFAULTS, progress),
                    read -> show(read, placement));
        }
    }

    void reload(Document document) {
        replace(document, document.file(), "Reloaded");
    }

    void reload(Document document, Settings options) {
        replace(document, document.file(), options, "Reloaded");
    }

    /** {@code done} is the word for the status bar. */
    void replace(Document document, Path file, String done) {
        replace(document, file, document.readOptions(), done);
    }

    private void replace(Document document, Path file, Settings options, String done) {
        read(List.of(file), progress -> List.of(Reading.of(file, encoding, options, progress)), read -> {
            if (!read.isEmpty()
                    && workspace.documents().contains(document)
                    && mayDiscard(List.of(document), "Reload")) {
                watch.reload(document, read.get(0));
                workspace.statusProperty().set(done + " " + document.name());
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
                        "They have not been saved. To keep them, cancel and save or export first.",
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
            outsideBuffers(document).stream()
                    .limit(1)
                    .forEach(message ->
                            dialogs.notify(Severity.WARNING, document.name() + " is not shown whole", message));
            Path file = document.file().toAbsolutePath().normalize();
            recent.setAll(Stream.concat(Stream.of(file), recent.stream())
                    .distinct()
                    .limit(MAX_RECENT)
                    .toList());
        }
    }

    /** What reading has said of raw data that it left alone. */
    static List<String> outsideBuffers(Document document) {
        return document.onDisk().findings().stream()
                .filter(finding -> finding.rule() == FileRules.OUTSIDE_BUFFER)
                .map(Finding::message)
                .toList();
    }

    void offerOutsideBuffers(Document document) {
        if (dialogs.confirm(
                "Read data from outside the folder of " + document.name() + "?",
                String.join("\n\n", outsideBuffers(document)) + "\n\nWhat is read goes into every export.",
                "Read")) {
            reload(document, document.readOptions().with(Formats.OUTSIDE_BUFFERS, true));
        }
    }
}
