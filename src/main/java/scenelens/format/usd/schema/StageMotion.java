package scenelens.format.usd.schema;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.layer.TimeSamples;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Frame;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.DataArray;

/** A stage over time. Transforms, weights and visibility are worked out at once, and shapes when they are asked for. */
final class StageMotion implements Motion {
    private static final double FILM_RATE = 24;

    /** Writes one thing's state at a time code into a frame. */
    interface Mover {
        void move(Frame frame, double time);
    }

    private final Stage stage;
    private final List<Mover> movers = new ArrayList<>();
    private final Set<NodeKey> moved = new LinkedHashSet<>();
    private final List<Track> tracks = new ArrayList<>();
    private final Map<DoubleBuffer, DataArray> keyTimes = new HashMap<>();
    private double first = Double.POSITIVE_INFINITY;
    private double last = Double.NEGATIVE_INFINITY;

    StageMotion(Stage stage) {
        this.stage = stage;
    }

    /** Does nothing unless some attribute varies. */
    void add(List<Attribute> varying, Collection<NodeKey> nodes, Mover mover) {
        if (!varying.isEmpty()) {
            movers.add(mover);
            moved.addAll(nodes);
        }
        for (Attribute attribute : varying) {
            double[] times = attribute.times();
            first = Math.min(first, times[0]);
            last = Math.max(last, times[times.length - 1]);
        }
    }

    /** Lists an attribute's samples as a channel. An array is listed by the number of its sample, which needs no decoding. */
    void list(NodeKey node, Attribute attribute) {
        TimeSamples samples = Objects.requireNonNull(attribute.samples());
        NumberType type = NumberType.named(attribute.typeName());
        boolean visibility = attribute.name().equals("visibility");
        int width = type == null ? 1 : type.width();
        double[] values = new double[samples.size() * width];
        for (int key = 0; key < samples.size(); key++) {
            Value value = samples.value(key);
            if (value instanceof Value.Numbers numbers && numbers.values().length == width) {
                System.arraycopy(numbers.values(), 0, values, key * width, width);
            } else if (type == null) {
                values[key] = !visibility
                        ? key
                        : value instanceof Value.Text text && text.text().equals("invisible") ? 0 : 1;
            }
        }
        list(
                node,
                attribute,
                visibility ? Track.Interpolation.STEP : Track.Interpolation.LINEAR,
                DataArray.of(
                        type == null && !visibility ? attribute.name() + " (sample)" : attribute.name(),
                        width,
                        values));
    }

    /** {@code values} has a row for each of the attribute's samples. */
    void list(NodeKey node, Attribute attribute, Track.Interpolation interpolation, DataArray values) {
        double[] seconds = Arrays.stream(attribute.times())
                .map(code -> code / stage.timeCodesPerSecond())
                .toArray();
        tracks.add(Track.stated(
                node,
                interpolation,
                keyTimes.computeIfAbsent(DoubleBuffer.wrap(seconds), unused -> DataArray.of("times", 1, seconds)),
                values,
                null));
    }

    /** One, or none if nothing changes. */
    List<Clip> clips() {
        return movers.isEmpty() ? List.of() : List.of(new Clip("Time samples", List.copyOf(tracks), this));
    }

    private boolean hasRange() {
        return stage.hasTimeRange()
                && stage.endTimeCode() > stage.startTimeCode()
                && Double.isFinite(stage.endTimeCode() - stage.startTimeCode());
    }

    @Override
    public double start() {
        return (hasRange() ? stage.startTimeCode() : first) / stage.timeCodesPerSecond();
    }

    @Override
    public double end() {
        return (hasRange() ? stage.endTimeCode() : last) / stage.timeCodesPerSecond();
    }

    /** Most exporters state only the time codes, and make one for each frame. */
    @Override
    public double rate() {
        double codes = stage.timeCodesPerSecond();
        double rate = stage.rootLayer()
                .root()
                .number(Fields.FRAMES_PER_SECOND, codes >= 12 && codes <= 240 ? codes : FILM_RATE);
        return rate > 0 && rate <= 1000 ? rate : FILM_RATE;
    }

    @Override
    public Set<NodeKey> moved() {
        return Collections.unmodifiableSet(moved);
    }

    @Override
    public Frame at(double seconds) {
        Frame frame = new Frame(new HashMap<>(), new HashMap<>(), new HashMap<>(), new HashMap<>());
        movers.forEach(mover -> mover.move(frame, seconds * stage.timeCodesPerSecond()));
        return frame;
    }
}
