package scenelens.ui.workbench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import scenelens.check.diff.Change;
import scenelens.check.diff.Diff;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.Saving;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.OutputFiles;
import scenelens.format.save.ChangeLog;
import scenelens.option.Settings;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Save and Save As: shows what would change, writes the file in its own format, and goes on with the saved file. */
final class Saves {
    private static final int MOST_LISTED = 12;

    private final Workspace workspace;
    private final Jobs jobs;
    private final Dialogs dialogs;
    private final OpenFiles files;
    private final Runnable export;

    private record Plan(Saving.Preview preview, List<Change> changes) {}

    /** {@code export} opens the wizard, for a file whose format is not written. */
    Saves(Workspace workspace, Jobs jobs, Dialogs dialogs, OpenFiles files, Runnable export) {
        this.export = export;
        this.workspace = workspace;
        this.jobs = jobs;
        this.dialogs = dialogs;
        this.files = files;
    }

    void save(Document document) {
        if (!Saving.isPossible(document.onDisk())) {
            offerExport(document);
        } else if (document.isUnsaved()) {
            offer(document, document.file());
        } else {
            workspace.statusProperty().set(document.name() + " has no changes to save.");
        }
    }

    private void offerExport(Document document) {
        if (dialogs.confirm(
                "Export " + document.name() + " instead?",
                "Scenelens reads this format but does not write it, so the file stays as it is."
                        + " An export, for example as glTF, keeps what you see"
                        + (document.isUnsaved() ? ", with your fixes." : "."),
                "Export\u2026")) {
            export.run();
        }
    }

    void saveAs(Document document) {
        if (!Saving.isPossible(document.onDisk())) {
            offerExport(document);
            return;
        }
        String extension = Formats.extension(document.file());
        dialogs.chooseTarget(
                        "Save As",
                        document.file().toAbsolutePath(),
                        List.of(new Dialogs.FileType("The file's own format", List.of(extension))))
                .ifPresent(target -> {
                    if (Formats.extension(target).equals(extension)
                            || (Formats.isWritten(target)
                                    && Saving.suits(document.asset(), target, Settings.DEFAULTS))) {
                        offer(document, target);
                    } else {
                        dialogs.notify(
                                Severity.WARNING,
                                "Not saved",
                                "Save As keeps the format, so end the name in ." + extension
                                        + ". For another format, use the Export menu.");
                    }
                });
    }

    private void offer(Document document, Path target) {
        Asset state = document.asset();
        Asset asset = document.unplaced(state);
        Asset before = document.onDisk();
        jobs.run(
                "Preparing to save " + target.getFileName(),
                progress -> new Plan(
                        Saving.preview(asset, target, progress.part(0, 0.5)),
                        state == before ? List.of() : changes(before, state, progress.part(0.5, 1))),
                plan -> {
                    boolean loses = !plan.preview.outcome().losses().isEmpty();
                    if (dialogs.confirmChanges(
                            "Save " + target.getFileName() + "?",
                            describe(plan),
                            plan.preview.changes().first(),
                            loses ? "Save Anyway" : "Save")) {
                        write(document, state, target, loses ? Saving.ACCEPTED : Settings.DEFAULTS);
                    }
                });
    }

    /** A comparison may read the file again. If that has changed on disk, the preview says so. */
    private static List<Change> changes(Asset before, Asset after, Progress progress) throws IOException {
        try {
            return Diff.between(before, after, progress);
        } catch (FileException e) {
            return List.of();
        }
    }

    private static String describe(Plan plan) {
        Outcome outcome = plan.preview.outcome();
        ChangeLog log = plan.preview.changes();
        List<String> lines = new ArrayList<>(
                plan.changes.stream().limit(MOST_LISTED).map(Change::message).toList());
        if (plan.changes.size() > MOST_LISTED) {
            lines.add("And " + Words.count(plan.changes.size() - MOST_LISTED, "more change") + ".");
        }
        lines.addAll(outcome.notes());
        outcome.losses().forEach(loss -> lines.add("Not kept: " + loss));
        if (!plan.preview.rebuilds() && outcome.losses().isEmpty()) {
            lines.add(lines.isEmpty() ? "The content stays as it is." : "All else stays as it is.");
        }
        lines.add("\nWrites "
                + namesOf(outcome.files().stream().map(file -> file.file()).toList())
                + "."
                + (log.places() > log.first().size()
                        ? " These are the first " + log.first().size() + " of "
                                + Words.count(log.places(), "changed place") + "."
                        : ""));
        return String.join("\n", lines);
    }

    /** The names of the first files, and how many more there are. */
    static String namesOf(List<Path> files) {
        List<String> names = new ArrayList<>();
        files.stream().limit(MOST_LISTED).forEach(file -> names.add(String.valueOf(file.getFileName())));
        if (files.size() > MOST_LISTED) {
            names.add(Words.count(files.size() - MOST_LISTED, "more file"));
        }
        return Words.list(names);
    }

    private void write(Document document, Asset state, Path target, Settings settings) {
        Asset asset = document.unplaced(state);
        String title = "Saving " + target.getFileName();
        jobs.run(
                title,
                progress -> Saving.save(asset, target, settings, progress),
                outcome -> {
                    document.markSaved(state);
                    if (document.asset() == state) {
                        files.replace(document, target, "Saved");
                    }
                },
                failure -> {
                    if (!(failure instanceof OutputFiles.InTheWayException blocked)) {
                        jobs.report(title, failure);
                    } else if (dialogs.confirm(
                            "Replace " + Words.count(blocked.files().size(), "other file") + "?",
                            blocked.files().stream()
                                    .limit(MOST_LISTED)
                                    .map(Path::toString)
                                    .collect(Collectors.joining("\n")),
                            "Replace")) {
                        write(document, state, target, settings.with(Conversion.FORCE, true));
                    }
                });
    }
}
