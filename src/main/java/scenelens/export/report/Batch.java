package scenelens.export.report;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import scenelens.check.Folders;
import scenelens.check.Policy;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Settings;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** Checks files and folders on all cores, within the memory that there is, and reports in a fixed order. */
public final class Batch {
    /** The most that reading and checking take per byte of an uncompressed file, roughly. */
    private static final int MEMORY_PER_BYTE = 16;

    private static final int DEEPEST_FOLDER = 100;

    private final Policy policy;
    private final Charset encoding;
    private final Settings settings;
    private final boolean draws;
    private final int heapMebibytes =
            (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() >> 20);
    private final Semaphore freeMebibytes = new Semaphore(heapMebibytes, true);

    /** {@code draws} says whether the reports get a {@link Portrait}. */
    public Batch(Policy policy, Charset encoding, Settings settings, boolean draws) {
        this.settings = settings;
        this.draws = draws;
        this.policy = policy;
        this.encoding = encoding;
    }

    /** Hands each report to {@code sink} once all before it are done, one at a time. */
    public Tally run(List<String> paths, IOConsumer<FileReport> sink, Progress progress) throws IOException {
        InOrder inOrder = new InOrder(sink);
        List<String> files = new ArrayList<>();
        for (String path : paths) {
            if (Files.isDirectory(Path.of(path))) {
                Folders.files(
                                Path.of(path),
                                DEEPEST_FOLDER,
                                Formats::isSceneFile,
                                (place, failure) -> inOrder.emit(
                                        new FileReport.Unreadable(place.toString(), FileException.explain(failure))),
                                progress)
                        .forEach(file -> files.add(file.toString()));
            } else {
                files.add(path);
            }
        }
        Progress perFile = files.size() == 1 ? progress : new Unreported(progress);
        Parallel.each(files.size(), progress, i -> inOrder.accept(i, attempt(files.get(i), perFile)));
        return inOrder.tally;
    }

    private FileReport attempt(String file, Progress progress) {
        try {
            int share = (int) Math.min(heapMebibytes, 1 + (Files.size(Path.of(file)) >> 20) * MEMORY_PER_BYTE);
            try {
                return checkWithin(share, file, progress);
            } catch (OutOfMemoryError e) {
                // A compressed file needs more than its size tells, or a neighbour did: it gets one try alone.
                return checkWithin(heapMebibytes, file, progress);
            }
        } catch (CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return new FileReport.Unreadable(file, FileException.explain(e));
        }
    }

    private FileReport checkWithin(int mebibytes, String file, Progress progress) throws IOException {
        freeMebibytes.acquireUninterruptibly(mebibytes);
        try {
            Asset asset = Formats.read(Formats.context(Path.of(file), encoding, settings, progress.part(0, 0.25)));
            Moment moment = Moment.of(settings, asset);
            Asset posed = Pose.posed(asset, moment);
            List<Finding> findings =
                    policy.check(moment.time() == null ? asset : posed, progress.part(0.25, 1)).stream()
                            .map(finding -> finding.about(null))
                            .toList();
            Progress quiet = new Unreported(progress);
            Totals totals = Totals.of(posed, quiet);
            return new FileReport.Checked(
                    file,
                    Conversion.inputs(asset),
                    totals,
                    findings,
                    draws ? Portrait.of(asset, posed, totals, policy, quiet) : null);
        } finally {
            freeMebibytes.release(mebibytes);
        }
    }

    /** Holds back the reports that are done before their turn. */
    private static final class InOrder {
        private final IOConsumer<FileReport> sink;
        private final Map<Integer, FileReport> early = new HashMap<>();
        private int next;
        private Tally tally = Tally.NONE;

        InOrder(IOConsumer<FileReport> sink) {
            this.sink = sink;
        }

        synchronized void accept(int index, FileReport report) {
            early.put(index, report);
            for (FileReport due = early.remove(next); due != null; due = early.remove(next)) {
                emit(due);
                next++;
            }
        }

        void emit(FileReport report) {
            tally = tally.plus(report);
            Uncheck.accept(sink, report);
        }
    }
}
