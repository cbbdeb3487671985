package scenelens.ui.inspector.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Track;
import scenelens.ui.inspector.content.Column;
import scenelens.ui.inspector.content.JointUse;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.RigNames;
import scenelens.ui.inspector.content.Table;
import scenelens.ui.model.References;
import scenelens.util.Words;

/** The tables of clips, channels and keys, and of the vertices that a joint moves. */
public final class RigTables {
    public static final String CLIPS = "Clips";

    private record Moved(JointUse use, int vertex) {
        int row() {
            return use.row(vertex);
        }
    }

    private RigTables() {}

    static Table clips(Asset asset) {
        List<Clip> clips = Moment.clips(asset);
        double[] starts = clips.stream().mapToDouble(Clip::start).toArray();
        double[] ends = clips.stream().mapToDouble(Clip::end).toArray();
        List<Column> columns = List.of(
                Column.names("Name", clips.size(), row -> RigNames.clip(asset, row)),
                Column.real("Start", row -> starts[row]),
                Column.real("End", row -> ends[row]),
                Column.whole("Channels", row -> clips.get(row).tracks().size()));
        return new Table(
                CLIPS, clips.size(), columns, Table.each(Reference.ToClip::new), reference -> IntStream.empty());
    }

    static Table channels(Asset asset, int clip) {
        List<Track> tracks = Moment.clips(asset).get(clip).tracks();
        List<Column> columns = List.of(
                Column.names(
                        "Node",
                        tracks.size(),
                        row -> RigNames.of(tracks.get(row).node())),
                Column.names(
                        "Property",
                        tracks.size(),
                        row -> Words.capitalised(tracks.get(row).property())),
                Column.names(
                        "Interpolation",
                        tracks.size(),
                        row -> Names.sentence(tracks.get(row).interpolation())),
                Column.whole("Keys", row -> tracks.get(row).keys()),
                Column.real("Start", row -> tracks.get(row).time(0)),
                Column.real("End", row -> tracks.get(row).time(tracks.get(row).keys() - 1)));
        return new Table(
                "Channels",
                tracks.size(),
                columns,
                Table.each(row -> new Reference.ToTrack(clip, row)),
                reference -> reference instanceof Reference.ToTrack to && to.clip() == clip
                        ? IntStream.of(to.track())
                        : IntStream.empty());
    }

    static Table keys(Asset asset, Reference.ToTrack to) {
        Track track = References.trackIn(asset, to);
        List<Column> columns = new ArrayList<>(List.of(Column.real("Time", track::time)));
        List<String> names = RigNames.components(asset, track);
        IntStream.range(0, names.size())
                .forEach(c -> columns.add(Column.real(names.get(c), key -> track.value(key, c))));
        return new Table(
                "Keys",
                track.keys(),
                columns,
                rows -> new Reference.ToKeys(to, new Reference.Indices(rows)),
                reference -> reference instanceof Reference.ToKeys keys
                                && keys.track().equals(to)
                        ? Arrays.stream(keys.keys().values())
                        : IntStream.empty());
    }

    /** A row for each vertex that the joint moves, mesh after mesh. */
    static Table weights(List<JointUse> uses) {
        int[] ends = uses.stream().mapToInt(use -> use.vertices().size()).toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        int rows = ends.length == 0 ? 0 : ends[ends.length - 1];
        IntFunction<Moved> moved = row -> {
            int found = Arrays.binarySearch(ends, row);
            int use = found >= 0 ? found + 1 : -found - 1;
            return new Moved(uses.get(use), uses.get(use).vertices().get(row - (use == 0 ? 0 : ends[use - 1])));
        };
        Function<ToDoubleFunction<Moved>, IntToDoubleFunction> of =
                value -> row -> value.applyAsDouble(moved.apply(row));
        List<Column> columns = List.of(
                Column.names(
                        "Shape",
                        rows,
                        row -> Names.of(moved.apply(row).use.instance().shape())),
                Column.whole("Vertex", row -> moved.apply(row).vertex),
                Column.real("Weight", of.apply(one -> one.use.influences().weightOf(one.row(), one.use.joint()))),
                Column.real("Influences", of.apply(one -> one.use.influences().count(one.row()))),
                Column.real(
                        "Sum of weights", of.apply(one -> one.use.influences().sum(one.row()))));
        return new Table(
                "Weights",
                rows,
                columns,
                chosen -> vertices(Arrays.stream(chosen).mapToObj(moved)),
                reference -> IntStream.empty());
    }

    private static Reference vertices(Stream<Moved> chosen) {
        Map<ShapePath, IntStream.Builder> byShape = new LinkedHashMap<>();
        chosen.forEach(one -> byShape.computeIfAbsent(one.use.instance().path(), path -> IntStream.builder())
                .add(one.vertex));
        List<Reference> parts = new ArrayList<>();
        byShape.forEach((path, vertices) -> parts.add(
                Reference.parts(path, Reference.Domain.VERTEX, vertices.build().toArray())));
        return Reference.oneOrMany(parts);
    }
}
