package scenelens.ui.wizard;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.operation.Taking;
import scenelens.export.preset.Shell;
import scenelens.export.svg.SvgOptions;
import scenelens.format.io.ConsentException;
import scenelens.format.io.FileException;
import scenelens.format.io.OutputFiles;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.pose.Moment;
import scenelens.option.Settings;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Job;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.VolumeChoices;
import scenelens.util.ConfigFolder;
import scenelens.util.Words;

/** One open wizard: its form and preview, its command line, and the export itself. */
final class WizardModel {
    private static final int MOST_LISTED = 12;

    private final Exporter exporter;
    private final List<OpenFile> files;
    private final Jobs jobs;
    private final Dialogs dialogs;
    private final ExportForm form;
    private final PreviewModel preview;
    private final ReadOnlyObjectWrapper<@Nullable Job> job = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Outcome> outcome = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper message = new ReadOnlyStringWrapper("");

    /** A file that the system's chooser has already asked about. */
    private @Nullable Path chosen;

    /** The target that the pose's fields were last filled for. */
    private Path posedFor;

    WizardModel(Exporter exporter, List<OpenFile> files, Jobs jobs, Dialogs dialogs) {
        this.exporter = exporter;
        this.files = files;
        this.jobs = jobs;
        this.dialogs = dialogs;

        form = new ExportForm(exporter, files.get(0).asset().file());
        preview = new PreviewModel(exporter, form, jobs);
        form.stateProperty().addListener((property, before, now) -> message.set(""));
        posedFor = form.request().target();
        form.targetText().addListener((property, before, now) -> followFormat());
    }

    private void followFormat() {
        Settings before = exporter.poseFor(posedFor);
        posedFor = form.request().target();
        Settings now = exporter.poseFor(posedFor);
        if (!now.equals(before) && form.holds(Moment.OPTIONS, before)) {
            form.fill(Moment.OPTIONS, now);
        }
    }

    /** Takes up an earlier export of the same files, but for what now follows from the window. */
    void resume(Request earlier) {
        form.targetText().set(earlier.target().toString());
        form.fill(
                form.options().stream()
                        .filter(option -> !CameraOptions.ALL.contains(option) && !Taking.OPTIONS.contains(option))
                        .filter(option -> !option.equals(SvgOptions.SECTION))
                        .filter(option -> !Moment.OPTIONS.contains(option))
                        .filter(option -> !VolumeChoices.OPTIONS.contains(option))
                        .toList(),
                earlier.settings());
    }

    Exporter exporter() {
        return exporter;
    }

    String title() {
        return exporter.setup().title() + " - "
                + files.stream().map(file -> file.asset().name()).collect(Collectors.joining(", "));
    }

    ExportForm form() {
        return form;
    }

    PreviewModel preview() {
        return preview;
    }

    PresetsModel presets(Row.Presets row) {
        return new PresetsModel(form, row, ConfigFolder.path(), dialogs);
    }

    /** The export or copy that is under way. */
    ReadOnlyObjectProperty<@Nullable Job> jobProperty() {
        return job.getReadOnlyProperty();
    }

    /** Set once the files are written, which ends the wizard. */
    ReadOnlyObjectProperty<@Nullable Outcome> outcomeProperty() {
        return outcome.getReadOnlyProperty();
    }

    /** What came of the last export or copy, until the form changes. */
    ReadOnlyStringProperty messageProperty() {
        return message.getReadOnlyProperty();
    }

    String commandLine() {
        return exporter.command(form.request()).text(Shell.current());
    }

    /** Whether the wizard exports changes that the command line, which reads the file, would not see. */
    boolean differsFromFile() {
        return exporter.posesBeyondCommand() || files.stream().anyMatch(file -> !file.fitsFlags());
    }

    void browse() {
        List<Dialogs.FileType> types = Stream.concat(Stream.of(form.format()), exporter.setup().formats().stream())
                .distinct()
                .map(format -> new Dialogs.FileType(format.toString(), List.of(format.extension())))
                .toList();
        dialogs.chooseTarget(exporter.setup().title(), form.request().target(), types)
                .ifPresent(file -> {
                    chosen = file;
                    form.setTarget(file);
                });
    }

    /** Writes the files, unless a field is wrong or the user declines to replace one. */
    void export() {
        Request request = form.request();
        Path target = request.target();
        if (isReady()
                && (!Files.exists(target)
                        || target.equals(chosen)
                        || mayReplace(List.of(target), "It already exists."))) {
            write(request);
        }
    }

    void copyInline(Consumer<String> clipboard) {
        Request request = form.request();
        if (isReady()) {
            start(
                    "Drawing",
                    progress -> exporter.inlineSvg(request, progress),
                    text -> {
                        clipboard.accept(text);
                        message.set("Copied " + Words.bytes(text.getBytes(StandardCharsets.UTF_8).length)
                                + " of inline SVG.");
                    },
                    this::explain);
        }
    }

    /** Stops the export or copy, and tells whether one was under way. */
    boolean cancel() {
        Job running = job.get();
        if (running != null) {
            running.cancel();
            message.set("Cancelled.");
        }
        return running != null;
    }

    void close() {
        cancel();
        preview.pause();
    }

    private boolean isReady() {
        form.firstError().ifPresent(error -> message.set("Correct the marked field first."));
        return form.firstError().isEmpty() && job.get() == null;
    }

    private void write(Request request) {
        start(
                "Writing " + request.target().getFileName(),
                progress -> exporter.export(request, progress),
                outcome::set,
                failure -> {
                    if (failure instanceof ConsentException stopped) {
                        if (dialogs.confirm("Export all the same?", stopped.risk(), "Export")) {
                            write(request.with(request.settings().with(stopped.option(), true)));
                        }
                    } else if (!(failure instanceof OutputFiles.InTheWayException blocked)) {
                        explain(failure);
                    } else if (mayReplace(
                            blocked.files(),
                            "The open file is read from there, or another file lies where the export puts its own.")) {
                        write(request.with(request.settings().with(Conversion.FORCE, true)));
                    }
                });
    }

    private boolean mayReplace(List<Path> paths, String why) {
        String which =
                paths.size() == 1 ? String.valueOf(paths.get(0).getFileName()) : Words.count(paths.size(), "file");
        String list = paths.stream().limit(MOST_LISTED).map(Path::toString).collect(Collectors.joining("\n"));
        return dialogs.confirm(
                "Replace " + which + "?", why + "\n\n" + list + (paths.size() > MOST_LISTED ? "\n..." : ""), "Replace");
    }

    private void explain(Throwable failure) {
        message.set("Failed: " + FileException.explain(failure));
    }

    private <T> void start(String title, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        message.set("");
        preview.pause();
        Job started = jobs.run(title, work, done, failed);
        if (started.runningProperty().get()) {
            job.set(started);
            started.runningProperty().addListener((property, before, now) -> ended(started));
        } else {
            ended(null);
        }
    }

    /** A failure may have started the next job already. */
    private void ended(@Nullable Job which) {
        if (job.get() == which) {
            job.set(null);
            if (outcome.get() == null) {
                preview.follow(form.stateProperty().get());
            }
        }
    }
}
