package scenelens.ui.workbench;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import scenelens.option.Settings;
import scenelens.scene.finding.Severity;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.Job;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.Workspace;

/**
 * Reloads files that change on disk. It polls, since change events miss network drives. A file is read only once it
 * has content and has looked the same twice running, and a reading during which it changed is thrown away.
 */
final class FileWatch {
    private final Workspace workspace;
    private final Jobs jobs;
    private final Dialogs dialogs;
    private final BooleanProperty enabled = new SimpleBooleanProperty(true);
    private final Map<Document, Watched> watched = new HashMap<>();

    private static final class Watched {
        /** The state that was last read, or told to the user. */
        DiskState handled;

        DiskState seen;
        boolean busy;

        Watched(DiskState state) {
            handled = state;
            seen = state;
        }
    }

    FileWatch(Workspace workspace, Jobs jobs, Dialogs dialogs) {
        this.workspace = workspace;
        this.jobs = jobs;
        this.dialogs = dialogs;
    }

    BooleanProperty enabledProperty() {
        return enabled;
    }

    void remember(Document document, DiskState state) {
        watched.put(document, new Watched(state));
    }

    void forget(Document document) {
        watched.remove(document);
    }

    void reload(Document document, Reading.Done reading) {
        remember(document, reading.disk());
        document.reload(reading.asset());
        workspace.statusProperty().set("Reloaded " + document.name());
    }

    /** Looks at every file once. */
    void poll() {
        Map.copyOf(watched).forEach((document, watch) -> {
            if (enabled.get() && !watch.busy) {
                DiskState known = watch.handled;
                run(watch, "Looking for changes", progress -> known.refreshed(), now -> compare(document, watch, now));
            }
        });
    }

    private void compare(Document document, Watched watch, DiskState now) {
        boolean settled = now.equals(watch.seen) && now.hasContent(document.file());
        watch.seen = now;
        if (!settled || now.equals(watch.handled) || watched.get(document) != watch) {
            return;
        }
        watch.handled = now;
        if (document.isUnsaved()) {
            warnOfFixes(document);
            return;
        }
        Path file = document.file();
        Settings options = document.readOptions();
        Job.Work<Optional<Reading>> work =
                progress -> Optional.of(Reading.of(file, document.encoding(), options, progress))
                        .filter(reading -> now.equals(now.refreshed()));
        run(watch, "Reloading " + document.name(), work, reading -> {
            if (reading.isPresent() && watched.get(document) == watch) {
                take(document, reading.get());
            }
        });
    }

    private void take(Document document, Reading reading) {
        if (reading instanceof Reading.Failed failed) {
            dialogs.notify(
                    Severity.WARNING,
                    "Still showing the earlier " + document.name(),
                    "It changed on disk and cannot be read: " + failed.cause());
        } else if (document.isUnsaved()) {
            warnOfFixes(document);
        } else {
            reload(document, (Reading.Done) reading);
        }
    }

    private void warnOfFixes(Document document) {
        dialogs.notify(
                Severity.WARNING,
                document.name() + " changed on disk",
                "It was not reloaded, because it has unsaved fixes. Use File > Reload to drop them.");
    }

    private <T> void run(Watched watch, String title, Job.Work<T> work, Consumer<T> done) {
        watch.busy = true;
        Job job = jobs.run(
                title,
                work,
                result -> {
                    watch.busy = false;
                    done.accept(result);
                },
                failure -> {
                    watch.busy = false;
                    jobs.report(title, failure);
                });
        // A cancelled job hands nothing over. After any other, busy may stand for the next job already.
        job.runningProperty().addListener(ended -> watch.busy &= !job.isCancelled());
    }
}
