package scenelens.ui.timeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.Document;
import scenelens.ui.model.FramePlayer;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;

/**
 * The playhead and what it runs over. The clock is whoever calls {@link #tick}. The playhead follows that clock, and
 * the documents are given its time only once the window has drawn the one before, so slow frames are dropped.
 */
final class TimelineModel {
    private static final double NANOS = 1e9;

    /** Times are passed on in these parts of a second, which keeps them short in a command line. */
    private static final double TIME_STEPS = 1e4;

    /** Empty while no open file has clips or numbered siblings. */
    final ObjectProperty<List<TimeSource>> sources = new SimpleObjectProperty<>(List.of());

    final ObjectProperty<TimeSource> chosen = new SimpleObjectProperty<>(TimeSource.DEFAULT_POSE);
    final DoubleProperty time = new SimpleDoubleProperty();
    final BooleanProperty playing = new SimpleBooleanProperty();
    final BooleanProperty scrubbing = new SimpleBooleanProperty();
    final BooleanProperty looping = new SimpleBooleanProperty(true);
    final DoubleProperty speed = new SimpleDoubleProperty(1);

    /** The frames shown in the last second of playing; 0 before that. */
    final DoubleProperty framesPerSecond = new SimpleDoubleProperty();

    private final Workspace workspace;
    private final FramePlayer frames;
    private final BooleanSupplier drawn;
    private final LatestJob listing;
    private @Nullable Document document;
    private @Nullable Path askedFile;
    private Moment sent = Moment.DEFAULT;
    private boolean sending;
    private boolean unsent;
    private @Nullable Long lastTick;
    private double countedSeconds;
    private int countedFrames;

    private record Found(@Nullable Document document, List<TimeSource> sources) {}

    /** {@code drawn} tells whether the window shows what it was last given. */
    TimelineModel(Workspace workspace, Jobs jobs, FramePlayer frames, BooleanSupplier drawn) {
        this.workspace = workspace;
        this.frames = frames;
        this.drawn = drawn;
        listing = jobs.latest("Looking for clips and frames");
        workspace.onSceneChanged(this::list);
        workspace.currentProperty().addListener((property, before, now) -> list());
        workspace.onPoseChanged(this::followMoment);
        playing.addListener((property, before, now) -> startOrStop(now));
        scrubbing.addListener((property, before, now) -> tellMoving());
    }

    boolean isBusy() {
        return listing.busyProperty().get();
    }

    /** What the playhead runs over: in the default pose, the first clip. */
    TimeSource timed() {
        return chosen.get().kind() == TimeSource.Kind.DEFAULT_POSE
                        && sources.get().size() > 1
                ? sources.get().get(1)
                : chosen.get();
    }

    void choose(TimeSource source) {
        if (source.kind() == TimeSource.Kind.DEFAULT_POSE) {
            playing.set(false);
        }
        chosen.set(source);
        time.set(source.kind() == TimeSource.Kind.SEQUENCE ? timeOfOpenFile(source) : timed().start());
        send();
        tellMoving();
    }

    void seek(double seconds) {
        chosen.set(timed());
        time.set(timed().clamp(seconds));
        unsent = true;
        if (!playing.get() && !scrubbing.get()) {
            send();
        }
    }

    void step(boolean forward) {
        playing.set(false);
        seek(timed().step(time.get(), forward));
    }

    /** Call it on every frame while playing or scrubbing. */
    void tick(long nanos) {
        double seconds = lastTick == null ? 0 : (nanos - lastTick) / NANOS;
        lastTick = nanos;
        if (playing.get() && !scrubbing.get()) {
            advance(seconds * speed.get());
        }
        if (unsent && drawn.getAsBoolean()) {
            send();
        }
        countedSeconds += seconds;
        if (countedSeconds >= 1 && playing.get()) {
            framesPerSecond.set(countedFrames / countedSeconds);
            countedSeconds = 0;
            countedFrames = 0;
        }
    }

    private void advance(double seconds) {
        TimeSource source = chosen.get();
        double next = time.get() + seconds;
        unsent = true;
        if (looping.get() && source.period() > 0) {
            time.set(source.start() + (next - source.start()) % source.period());
        } else {
            time.set(source.clamp(next));
            playing.set(next < source.end());
        }
    }

    private void startOrStop(boolean start) {
        lastTick = null;
        countedSeconds = 0;
        countedFrames = 0;
        framesPerSecond.set(0);
        if (start) {
            seek(time.get() >= timed().end() ? timed().start() : time.get());
        }
        tellMoving();
    }

    private void tellMoving() {
        boolean running = playing.get() || scrubbing.get();
        if (!running && unsent) {
            send();
        }
        boolean moving = running && timed().kind() == TimeSource.Kind.CLIP;
        workspace.documents().forEach(open -> open.movingProperty().set(moving && hasClips(open)));
    }

    private void send() {
        unsent = false;
        TimeSource source = chosen.get();
        if (source.kind() == TimeSource.Kind.SEQUENCE) {
            sendFrame(source);
            return;
        }
        // Rounded up, so that a step to a key does not fall short of it. Adding zero turns -0.0 into 0.0.
        sent = source.kind() == TimeSource.Kind.CLIP
                ? Moment.at(source.clip(), Math.ceil(time.get() * TIME_STEPS - 0.01) / TIME_STEPS + 0.0)
                : Moment.DEFAULT;
        countedFrames++;
        sending = true;
        for (Document open : workspace.documents()) {
            if (hasClips(open)) {
                open.momentProperty()
                        .set(sent.withBlendWeights(open.momentProperty().get().blendWeights()));
            }
        }
        sending = false;
    }

    private void sendFrame(TimeSource source) {
        int frame = source.frameAt(time.get());
        List<Path> coming = new ArrayList<>(source.files());
        Collections.rotate(coming, -frame);
        if (document != null && !coming.get(0).equals(askedFile)) {
            // Noted at once, so that the next step gets past a frame that cannot be read.
            askedFile = coming.get(0);
            countedFrames++;
            frames.show(document, coming, this::halt);
        }
    }

    /** Stops without passing on where the playhead has got to. */
    private void halt() {
        unsent = false;
        playing.set(false);
    }

    /** Takes up a moment that something else has set, such as the command line or a reload. */
    private void followMoment() {
        if (sending || document == null || chosen.get().kind() == TimeSource.Kind.SEQUENCE) {
            return;
        }
        Moment moment = document.momentProperty().get();
        if (moment.clip() != sent.clip()
                || !Objects.equals(moment.time(), sent.time())
                || moment.bind() != sent.bind()) {
            show(moment);
        }
    }

    private void show(Moment moment) {
        sent = moment;
        Double seconds = moment.time();
        chosen.set(sources.get().stream()
                .filter(source ->
                        seconds != null && source.kind() == TimeSource.Kind.CLIP && source.clip() == moment.clip())
                .findFirst()
                .orElse(TimeSource.DEFAULT_POSE));
        time.set(seconds == null ? timed().start() : seconds);
        if (moment.bind() || chosen.get().kind() == TimeSource.Kind.DEFAULT_POSE) {
            halt();
        }
    }

    /** The timeline belongs to the current file, or else to the first that has anything to play. */
    private void list() {
        if (document != null && !workspace.documents().contains(document)) {
            offer(new Found(null, List.of()));
        }
        if (playing.get() && chosen.get().kind() == TimeSource.Kind.SEQUENCE) {
            return;
        }
        Map<Document, Asset> candidates = new LinkedHashMap<>();
        Stream.concat(Stream.ofNullable(workspace.current()), workspace.documents().stream())
                .forEach(open -> candidates.put(open, open.asset()));
        listing.submit(progress -> firstWithSources(candidates), this::offer);
    }

    private static Found firstWithSources(Map<Document, Asset> candidates) {
        for (Map.Entry<Document, Asset> candidate : candidates.entrySet()) {
            List<TimeSource> found = TimeSource.allOf(candidate.getValue());
            if (!found.isEmpty()) {
                return new Found(candidate.getKey(), found);
            }
        }
        return new Found(null, List.of());
    }

    private void offer(Found found) {
        boolean same = found.document == document;
        if (same && found.sources.equals(sources.get())) {
            return;
        }
        if (!same) {
            halt();
            scrubbing.set(false);
            askedFile = null;
        }
        document = found.document;
        sources.set(found.sources);
        TimeSource last =
                found.sources.isEmpty() ? TimeSource.DEFAULT_POSE : found.sources.get(found.sources.size() - 1);
        if (last.kind() == TimeSource.Kind.SEQUENCE
                && (found.sources.size() == 1 || (same && chosen.get().kind() == last.kind()))) {
            chosen.set(last);
            time.set(timeOfOpenFile(last));
        } else {
            show(document == null ? Moment.DEFAULT : document.momentProperty().get());
        }
    }

    private double timeOfOpenFile(TimeSource sequence) {
        askedFile = document == null ? null : document.file();
        return sequence.timeOf(askedFile == null ? 0 : sequence.files().indexOf(askedFile));
    }

    private static boolean hasClips(Document open) {
        return !Moment.clips(open.asset()).isEmpty();
    }
}
