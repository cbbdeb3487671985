package scenelens.ui.inspector.properties;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Track;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.RigNames;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.model.References;
import scenelens.util.Words;

/** The properties of clips, channels and keys. */
final class ClipFacts {
    private ClipFacts() {}

    static List<Section> clip(Asset asset, int index) {
        Clip clip = Moment.clips(asset).get(index);
        return List.of(new Section("Clip")
                .add("Name", Words.printable(clip.name()))
                .add("Index", Integer.toString(index))
                .add("Start", seconds(clip.start()))
                .add("End", seconds(clip.end()))
                .add("Channels", clip.tracks().size())
                .add("Nodes", clip.tracks().stream().map(Track::node).distinct().count())
                .add("Keys", clip.tracks().stream().mapToLong(Track::keys).sum()));
    }

    static Section track(Asset asset, Reference.ToTrack to) {
        Track track = References.trackIn(asset, to);
        Section section = new Section("Channel")
                .addLink("Clip", RigNames.clip(asset, to.clip()), new Reference.ToClip(to.clip()));
        new RigFacts(asset).addNode(section, "Node", RigNames.of(track.node()), track.node());
        return section.add("Property", Words.capitalised(track.property()))
                .add("Interpolation", Names.sentence(track.interpolation()))
                .add("Keys", track.keys())
                .add("Start", seconds(track.time(0)))
                .add("End", seconds(track.time(track.keys() - 1)));
    }

    static List<Section> keys(Asset asset, Reference.ToKeys to) {
        Track track = References.trackIn(asset, to.track());
        List<Section> sections = new ArrayList<>();
        Arrays.stream(to.keys().values())
                .limit(Facts.MAX_LISTED)
                .forEach(key -> sections.add(new Section("Key " + key)
                        .add("Time", seconds(track.time(key)))
                        .add(
                                "Value",
                                Words.numbers(IntStream.range(0, track.width())
                                        .mapToDouble(c -> track.value(key, c))
                                        .toArray()))));
        sections.add(track(asset, to.track()));
        return sections;
    }

    private static String seconds(double time) {
        return Words.number(time) + " s";
    }
}
