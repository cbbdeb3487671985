package scenelens.format.abc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import scenelens.format.io.FileStamp;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Frame;
import scenelens.scene.rig.Motion;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.DataArray;

/** An archive over time. Transforms and visibility are in memory, and shapes are read when they are asked for. */
final class CacheMotion implements Motion {
    private static final double FILM_RATE = 24;
    private static final double HIGHEST_RATE = 1000;

    private final FileStamp stamp;
    private final Place top;
    private final List<Place> moving;
    private final Map<NodeKey, ShapeSource> deforming = new LinkedHashMap<>();
    private final Set<NodeKey> blinking = new LinkedHashSet<>();
    private final Set<NodeKey> moved = new LinkedHashSet<>();
    private final List<Sampled> varying = new ArrayList<>();
    private final List<Track> tracks = new ArrayList<>();
    private final Map<Span, DataArray> times = new HashMap<>();

    private record Span(TimeSampling sampling, int first, int keys) {}

    private CacheMotion(Place top, FileStamp stamp) {
        this.top = top;
        this.stamp = stamp;
        List<Place> all = top.all();
        moving = all.stream().filter(Place::moves).toList();
        all.forEach(this::addTracks);
        for (Place branch : top.children) {
            List<Place> members = branch.all();
            if (members.stream()
                    .map(place -> place.meaning.visible())
                    .anyMatch(visible -> visible != null && visible.property().varies())) {
                members.forEach(place -> blinking.add(place.key));
            }
        }
        moving.forEach(place -> moved.add(place.key));
        moved.addAll(deforming.keySet());
        moved.addAll(blinking);
    }

    /** One, or none if nothing changes. */
    static List<Clip> clips(Place top, FileStamp stamp) {
        CacheMotion motion = new CacheMotion(top, stamp);
        return motion.varying.isEmpty() ? List.of() : List.of(new Clip("Cache", List.copyOf(motion.tracks), motion));
    }

    private void addTracks(Place place) {
        for (Series series : place.meaning.varying()) {
            boolean isTransform = series.property().name().equals(".vals");
            double[] flat = Arrays.stream(series.values())
                    .flatMapToDouble(Arrays::stream)
                    .toArray();
            addTrack(
                    place,
                    series.property(),
                    isTransform ? Track.Interpolation.LINEAR : Track.Interpolation.STEP,
                    DataArray.of(
                            isTransform ? "transform" : series.property().name().replace(".", ""),
                            series.values()[0].length,
                            flat));
        }
        ShapeSource source = place.meaning.source();
        if (source != null && !source.varying().isEmpty()) {
            deforming.put(place.key, source);
            varying.addAll(source.varying());
            Sampled first = source.varying().get(0);
            double[] numbers = IntStream.range(0, first.links().length)
                    .mapToDouble(stored -> first.firstChanged() - 1.0 + stored)
                    .toArray();
            addTrack(
                    place,
                    first,
                    source.topologyVaries() ? Track.Interpolation.STEP : Track.Interpolation.LINEAR,
                    DataArray.of("shape's sample", 1, numbers));
        }
    }

    private void addTrack(Place place, Sampled property, Track.Interpolation interpolation, DataArray values) {
        varying.add(property);
        DataArray keys = times.computeIfAbsent(
                new Span(property.sampling(), property.firstChanged(), property.links().length),
                span -> DataArray.of(
                        "times",
                        1,
                        IntStream.range(0, span.keys)
                                .mapToDouble(property::time)
                                .toArray()));
        tracks.add(Track.stated(place.key, interpolation, keys, values, null));
    }

    @Override
    public double start() {
        return varying.stream()
                .mapToDouble(property -> property.sampling().time(0))
                .min()
                .orElse(0);
    }

    @Override
    public double end() {
        return varying.stream()
                .mapToDouble(property -> property.sampling().time(property.count() - 1))
                .max()
                .orElse(0);
    }

    @Override
    public double rate() {
        return Math.min(
                HIGHEST_RATE,
                varying.stream()
                        .map(Sampled::sampling)
                        .filter(TimeSampling::repeats)
                        .mapToDouble(TimeSampling::rate)
                        .max()
                        .orElse(FILM_RATE));
    }

    @Override
    public Set<NodeKey> moved() {
        return Collections.unmodifiableSet(moved);
    }

    @Override
    public Frame at(double seconds) {
        Frame frame = new Frame(new HashMap<>(), Map.of(), new HashMap<>(), new HashMap<>());
        moving.forEach(place -> frame.transforms().put(place.key, place.local(seconds)));
        deforming.forEach((key, source) -> frame.shapes().put(key, () -> List.of(source.at(seconds, stamp))));
        if (!blinking.isEmpty()) {
            top.addShown(seconds, true, frame.shown());
            frame.shown().keySet().retainAll(blinking);
        }
        return frame;
    }
}
