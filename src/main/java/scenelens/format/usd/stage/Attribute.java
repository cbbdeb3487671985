package scenelens.format.usd.stage;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.Fields;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.NumberArray;
import scenelens.format.usd.layer.NumberType;
import scenelens.format.usd.layer.TimeSamples;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.scene.Location;
import scenelens.util.Sorted;

/**
 * An attribute with all opinions on it, the strongest first. The strongest layer with samples or a default gives the
 * value, and within it samples do. Times are the stage's time codes. A schema's fallback values are not known here.
 *
 * <p>Asking for a value may read the file, and throws {@link UncheckedIOException} if that fails.
 */
public record Attribute(List<Site> sites) {
    /** A time that has been through a layer offset and back still falls on its sample. */
    private static final double SAME_TIME = 1e-9;

    public String name() {
        return sites.get(0).spec().name();
    }

    /** Such as "point3f[]". */
    public String typeName() {
        return metadata(Fields.TYPE_NAME) instanceof Value.Text text ? text.text() : "";
    }

    public @Nullable Value metadata(String field) {
        return Site.strongest(sites, field);
    }

    /** As paths on the stage. */
    public List<UsdPath> connections() {
        return Site.stagePaths(sites, Fields.CONNECTION_PATHS);
    }

    /** The site that gives the value or blocks it; null if all only declare the attribute. */
    public @Nullable Site winner() {
        for (Site site : sites) {
            if (samplesOf(site) != null || defaultOf(site) != null) {
                return site;
            } else if (Value.Unread.ANIMATION_BLOCK.equals(site.spec().field(Fields.DEFAULT))) {
                return defaultSite();
            }
        }
        return null;
    }

    private @Nullable Site defaultSite() {
        for (Site site : sites) {
            if (defaultOf(site) != null) {
                return site;
            }
        }
        return null;
    }

    private static @Nullable Value defaultOf(Site site) {
        Value value = site.spec().field(Fields.DEFAULT);
        return value instanceof Value.Unread ? null : value;
    }

    /** The samples that give the value; null if a default does, or nothing. */
    public @Nullable TimeSamples samples() {
        for (Site site : sites) {
            TimeSamples samples = samplesOf(site);
            if (samples != null
                    || defaultOf(site) != null
                    || Value.Unread.ANIMATION_BLOCK.equals(site.spec().field(Fields.DEFAULT))) {
                return samples;
            }
        }
        return null;
    }

    /** The layer that gives the value, to which an asset path is relative. */
    public @Nullable Layer layer() {
        Site winner = winner();
        return winner == null ? null : winner.layer();
    }

    public Location location() {
        Site site = Objects.requireNonNullElse(winner(), sites.get(0));
        return site.location(samples() == null ? Fields.DEFAULT : Fields.TIME_SAMPLES);
    }

    public boolean hasValue() {
        return samples() != null || defaultValue() != null;
    }

    /** Whether it has more than one sample. */
    public boolean varies() {
        TimeSamples samples = samples();
        return samples != null && samples.size() > 1;
    }

    /** Ascending; empty if the value is not sampled. */
    public double[] times() {
        Site winner = winner();
        TimeSamples samples = samples();
        return winner == null || samples == null
                ? new double[0]
                : Arrays.stream(samples.times()).map(winner.offset()::apply).toArray();
    }

    /** The strongest default, whatever is sampled; null if there is none or it is blocked. */
    public @Nullable Value defaultValue() {
        Site site = defaultSite();
        return site == null ? null : onStage(Objects.requireNonNull(defaultOf(site)), site);
    }

    /** Null if there is no value then. On a sample, and where one holds, it is the layer's own object. */
    public @Nullable Value at(double timeCode) {
        Site winner = winner();
        TimeSamples samples = samples();
        if (winner == null || samples == null) {
            return defaultValue();
        }
        double[] times = samples.times();
        double time = winner.offset().inverse().apply(timeCode);
        double slack = SAME_TIME * Math.max(1, Math.abs(time));
        int before = Math.max(0, Sorted.floor(times, time + slack));
        Value value = samples.value(before);
        if (before + 1 < times.length && time - times[before] > slack) {
            value = Interpolation.between(
                    value, samples.value(before + 1), (time - times[before]) / (times[before + 1] - times[before]));
        }
        return onStage(value, winner);
    }

    private static @Nullable TimeSamples samplesOf(Site site) {
        return site.spec().field(Fields.TIME_SAMPLES) instanceof TimeSamples samples && samples.size() > 0
                ? samples
                : null;
    }

    private static @Nullable Value onStage(Value value, Site site) {
        if (value instanceof Value.Numbers code && code.type() == NumberType.TIMECODE) {
            return Value.Numbers.of(NumberType.TIMECODE, site.offset().apply(code.values()[0]));
        }
        if (value instanceof NumberArray codes && codes.type() == NumberType.TIMECODE) {
            return NumberArray.of(
                    NumberType.TIMECODE,
                    Arrays.stream(codes.doubles()).map(site.offset()::apply).toArray());
        }
        return value instanceof Value.Blocked ? null : value;
    }
}
