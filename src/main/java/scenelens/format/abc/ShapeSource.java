package scenelens.format.abc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;
import scenelens.format.io.ReadContext;
import scenelens.scene.ColorSpace;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.finding.Finding;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Shape;
import scenelens.util.Noun;
import scenelens.util.Words;

/** A mesh, curves or points, at any time. What does not change is shared between the times. */
abstract sealed class ShapeSource permits MeshSource, CurveSource {
    final AbcObject object;
    final Compound schema;
    final List<GeomParam> params;
    final ColorSpace colorSpace;

    /** What decides which point is which. Between samples in which it differs, nothing is interpolated. */
    private final List<Sampled> topology;

    private final List<Sampled> varying;
    private final Set<GeomParam> unfitting = new LinkedHashSet<>();
    private @Nullable Made first;
    private @Nullable Made latest;

    private record Made(List<Sampled.Between> at, Shape shape) {}

    ShapeSource(AbcObject object, List<GeomParam> params, ColorSpace colorSpace, String... topologyNames) {
        this.object = object;
        this.schema = object.schema();
        this.params = params;
        this.colorSpace = colorSpace;
        topology = Arrays.stream(topologyNames)
                .map(schema::find)
                .filter(Objects::nonNull)
                .toList();
        varying = Stream.of(
                        Stream.ofNullable(schema.find("P")),
                        topology.stream(),
                        params.stream()
                                .flatMap(param ->
                                        Stream.concat(Stream.of(param.values()), Stream.ofNullable(param.indices()))))
                .flatMap(Function.identity())
                .filter(Sampled::varies)
                .toList();
    }

    abstract Shape read(Samples samples, double seconds, Stated stated) throws IOException;

    /** Adds what the schema says beside its arrays. */
    abstract void describe(Samples samples, List<Property> properties, List<String> lost) throws IOException;

    /** The properties that change, the positions first. */
    final List<Sampled> varying() {
        return varying;
    }

    /** The shape at the first samples. Call it before {@link #at}. */
    final synchronized Shape first(Samples samples, ReadContext context) throws IOException {
        List<Property> properties = new ArrayList<>();
        List<String> lost = new ArrayList<>();
        describe(samples, properties, lost);
        for (GeomParam param : params) {
            if (param.values().pod().isText()) {
                properties.add(samples.shown(param.values(), param.name()));
                lost.add("attributes that hold text");
            }
        }
        Stated stated = AbcStated.of(properties, lost, schema.compound(".userProperties"), samples);
        first = new Made(place(Sampled.START), read(samples, Sampled.START, stated));
        for (GeomParam param : unfitting) {
            context.findings()
                    .add(
                            param.name(),
                            Finding.skipped(
                                            1,
                                            new Noun(
                                                    "attribute that does not fit its shape",
                                                    "attributes that do not fit their shapes"),
                                            "The attribute " + Words.quoted(param.name()) + " of "
                                                    + Words.quoted(object.name)
                                                    + " has a number of values that fits no part of the shape.")
                                    .at(Location.atOffset(
                                            context.file(), param.values().offset())));
        }
        return first.shape;
    }

    /** The same shape as last time while the samples are the same, so that what was derived from it is kept. */
    final synchronized Shape at(double seconds, FileStamp stamp) {
        List<Sampled.Between> place = place(seconds);
        Made start = Objects.requireNonNull(first);
        if (start.at.equals(place)) {
            return start.shape;
        } else if (latest == null || !latest.at.equals(place)) {
            try (ByteSource bytes = AbcReader.reopen(stamp)) {
                latest = new Made(place, read(new Samples(new Ogawa(bytes)), seconds, start.shape.stated()));
            } catch (Ogawa.Malformed fault) {
                throw new UncheckedIOException(new FileException(
                        Words.quoted(object.name) + " cannot be read at " + Words.rough(seconds) + " s: "
                                + FileException.explain(fault),
                        fault));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return latest.shape;
    }

    private List<Sampled.Between> place(double seconds) {
        boolean blend = blends(seconds);
        return varying.stream()
                .map(property -> property.at(seconds))
                .map(at -> blend ? at : new Sampled.Between(at.from(), at.from(), 0))
                .toList();
    }

    final boolean topologyVaries() {
        return topology.stream().anyMatch(Sampled::varies);
    }

    /** Whether the samples on both sides of a time have the same points. */
    final boolean blends(double seconds) {
        return topology.stream()
                .allMatch(property -> property.links()[property.at(seconds).to()] == property.link(seconds));
    }

    final DataArray points(Samples samples, double seconds) throws IOException {
        Sampled points = schema.find("P");
        if (points != null && points.extent() != 3) {
            throw new Ogawa.Malformed(points.offset(), "its positions do not have three coordinates");
        }
        return points == null
                ? DataArray.of("P", 3, new float[0])
                : blends(seconds) ? samples.blended(points, "P", 3, seconds) : samples.array(points, "P", 3, seconds);
    }

    /** A parameter's array, its indices if it has any, and what each value belongs to. */
    record Values(DataArray array, int @Nullable [] indices, GeomParam.Scope scope) {}

    /** Null for text, and for values that are missing or fit nothing. */
    final @Nullable Values values(
            GeomParam param, Samples samples, double seconds, ToIntFunction<GeomParam.Scope> needed)
            throws IOException {
        if (param.values().pod().isText()) {
            return null;
        }
        DataArray array = param.array(samples, seconds, blends(seconds));
        int[] indices = param.indices() == null ? null : samples.ints(param.indices(), seconds);
        int length = indices == null ? array.rows() : indices.length;
        GeomParam.Scope scope = param.scope(length, needed);
        if (scope == null && length > 0) {
            unfitting.add(param);
        }
        return scope == null || (array.rows() == 0 && needed.applyAsInt(GeomParam.Scope.VERTEX) > 0)
                ? null
                : new Values(param.isColor() ? array.inSpace(colorSpace) : array, indices, scope);
    }

    /** Each run's first entry, and the total at the end, which must not exceed {@code available}. */
    final int[] starts(int[] counts, int available, String runs) throws Ogawa.Malformed {
        int[] starts = new int[counts.length + 1];
        for (int run = 0; run < counts.length; run++) {
            if (counts[run] < 0 || counts[run] > available - starts[run]) {
                throw new Ogawa.Malformed(schema.offset(), "its " + runs + " count more vertices than it has");
            }
            starts[run + 1] = starts[run] + counts[run];
        }
        return starts;
    }
}
