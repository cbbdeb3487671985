package scenelens.ui.workbench;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.option.Settings;
import scenelens.scene.finding.Severity;
import scenelens.ui.model.Dialogs;
import scenelens.ui.model.Document;
import scenelens.ui.model.FramePlayer;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;

/** Reads the frame that the timeline asks for, and then those after it. */
final class FrameReader implements FramePlayer {
    private final Dialogs dialogs;
    private final OpenFiles files;
    private final FileWatch watch;
    private final LatestJob reading;
    private final LatestJob filling;
    private final ReadAhead ahead = new ReadAhead(Runtime.getRuntime().maxMemory() / 4);
    private @Nullable Document playing;

    FrameReader(Workspace workspace, Jobs jobs, Dialogs dialogs, OpenFiles files, FileWatch watch) {
        this.dialogs = dialogs;
        this.files = files;
        this.watch = watch;
        reading = jobs.latest("Reading a frame");
        filling = jobs.latest("Reading frames ahead");
        workspace.onSceneChanged(() -> {
            if (playing != null && !workspace.documents().contains(playing)) {
                turnTo(null);
            }
        });
    }

    boolean isBusy() {
        return reading.busyProperty().get();
    }

    @Override
    public void show(Document document, List<Path> frames, Runnable refused) {
        if (document != playing) {
            turnTo(document);
        }
        Settings options = document.readOptions();
        ReadAhead.Reader reader = (file, progress) -> Reading.of(file, document.encoding(), options, progress);
        ahead.expect(frames);
        reading.submit(progress -> ahead.take(frames.get(0), reader, progress), read -> {
            if (read instanceof Reading.Failed failed) {
                dialogs.notify(Severity.ERROR, "Cannot read " + failed.file().getFileName(), failed.cause());
                refused.run();
                return;
            }
            if (document.isUnsaved()) {
                // The clock would run on behind the question.
                refused.run();
            }
            if (files.mayDiscard(List.of(document), "Go On")) {
                Reading.Done done = (Reading.Done) read;
                watch.remember(document, done.disk());
                document.reload(done.asset());
                fill(reader);
            }
        });
    }

    private void fill(ReadAhead.Reader reader) {
        if (!filling.busyProperty().get()) {
            filling.submit(
                    progress -> {
                        ahead.fill(reader, progress);
                        return true;
                    },
                    filled -> {});
        }
    }

    private void turnTo(@Nullable Document document) {
        playing = document;
        reading.cancel();
        filling.cancel();
        ahead.expect(List.of());
    }
}
