package scenelens.ui.timeline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.Track;
import scenelens.ui.inspector.content.RigNames;
import scenelens.util.Words;
import scenelens.volume.FrameSequence;

/**
 * What the timeline can show. Times are in seconds.
 *
 * @param clip its number, for {@link Kind#CLIP}
 * @param files the frames, for {@link Kind#SEQUENCE}
 * @param rate frames in a second, which sets the size of a step
 * @param marks the times of the keys, thinned where there are more than can be told apart
 */
record TimeSource(
        Kind kind, String name, int clip, List<Path> files, double start, double end, int rate, List<Double> marks) {
    private static final int FILM_RATE = 24;
    private static final int MOST_MARKS = 400;
    private static final List<Integer> USUAL_RATES = List.of(FILM_RATE, 25, 30, 48, 50, 60);

    /** In frames: what floats and rounding may put between a time and its frame. */
    private static final double SLACK = 0.02;

    static final TimeSource DEFAULT_POSE =
            new TimeSource(Kind.DEFAULT_POSE, "Default pose", 0, List.of(), 0, 0, FILM_RATE, List.of());

    enum Kind {
        DEFAULT_POSE,
        CLIP,
        SEQUENCE
    }

    /** Empty for a file that stands still. It lists the file's folder, so keep it off the UI thread. */
    static List<TimeSource> allOf(Asset asset) {
        List<TimeSource> all = new ArrayList<>();
        List<Clip> clips = Moment.clips(asset);
        if (!clips.isEmpty()) {
            all.add(DEFAULT_POSE);
        }
        for (int i = 0; i < clips.size(); i++) {
            all.add(of(clips.get(i), i, RigNames.clip(asset, i)));
        }
        List<Path> files = framesAround(asset.file());
        if (files.size() > 1 && files.contains(asset.file())) {
            double end = (files.size() - 1.0) / FILM_RATE;
            List<Double> marks = thinned(
                    IntStream.range(0, files.size())
                            .mapToDouble(i -> (double) i / FILM_RATE)
                            .toArray(),
                    0,
                    end);
            all.add(new TimeSource(
                    Kind.SEQUENCE, Words.count(files.size(), "file"), 0, files, 0, end, FILM_RATE, marks));
        }
        return all;
    }

    private static List<Path> framesAround(Path file) {
        try {
            return FrameSequence.around(file).files();
        } catch (IOException | UncheckedIOException e) {
            // A folder that cannot be listed may still hold a file that can be read.
            return List.of();
        }
    }

    private static TimeSource of(Clip clip, int number, String name) {
        double start = clip.start();
        double end = Math.max(start, clip.end());
        double[] keys = clip.tracks().stream()
                .map(Track::times)
                .distinct()
                .flatMapToDouble(times -> IntStream.range(0, times.rows()).mapToDouble(key -> times.get(key, 0)))
                .filter(time -> time >= start && time <= end)
                .sorted()
                .toArray();
        Motion motion = clip.motion();
        int rate = motion != null
                ? (int) Math.max(1, Math.round(motion.rate()))
                : USUAL_RATES.stream()
                        .filter(usual -> Arrays.stream(keys)
                                .allMatch(time -> Math.abs(Math.IEEEremainder((time - start) * usual, 1)) < SLACK))
                        .findFirst()
                        .orElse(FILM_RATE);
        return new TimeSource(Kind.CLIP, name, number, List.of(), start, end, rate, thinned(keys, start, end));
    }

    private static List<Double> thinned(double[] ascending, double start, double end) {
        List<Double> marks = new ArrayList<>();
        for (double time : ascending) {
            if (marks.isEmpty() || time - marks.get(marks.size() - 1) > (end - start) / MOST_MARKS) {
                marks.add(time);
            }
        }
        return marks;
    }

    /** One round of a loop. The last file of a sequence lasts a frame, while a clip's last key is its first again. */
    double period() {
        return end - start + (kind == Kind.SEQUENCE ? 1.0 / rate : 0);
    }

    double clamp(double time) {
        return Math.max(start, Math.min(end, time));
    }

    /** The frame in which a time lies, from 0. */
    int frameAt(double time) {
        return (int) Math.floor((clamp(time) - start) * rate + SLACK);
    }

    double timeOf(int frame) {
        return clamp(start + (double) frame / rate);
    }

    /** The start of the next or the previous frame. */
    double step(double time, boolean forward) {
        int frame = frameAt(time);
        boolean between = kind != Kind.SEQUENCE && (time - timeOf(frame)) * rate > SLACK;
        return timeOf(forward ? frame + 1 : between ? frame : frame - 1);
    }

    String describe(double time) {
        return switch (kind) {
            case DEFAULT_POSE -> "";
            case CLIP -> String.format(Locale.ROOT, "%.2f / %.2f s", time, end);
            case SEQUENCE -> "Frame " + FrameSequence.number(files.get(frameAt(time)));
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
