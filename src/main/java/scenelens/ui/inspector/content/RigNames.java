package scenelens.ui.inspector.content;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Light;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.NodeRig;
import scenelens.scene.rig.Track;
import scenelens.ui.model.References;
import scenelens.util.Words;

/** What the window calls the parts of a rig. */
public final class RigNames {
    private RigNames() {}

    public static String of(NodeKey node) {
        return Words.printable(node.label());
    }

    public static String clip(Asset asset, int index) {
        String name = Moment.clips(asset).get(index).name();
        return name.isEmpty() ? "Clip " + index : Words.printable(name);
    }

    /** Such as "hip rotation". */
    public static String of(Track track) {
        return of(track.node()) + " " + track.property();
    }

    /** A name for each number of a track's values: the axes, or the blend shapes. */
    public static List<String> components(Asset asset, Track track) {
        NodePath path =
                track.target() == Track.Target.WEIGHTS ? asset.riggedNodes().get(track.node()) : null;
        NodeRig rigging = path == null ? null : References.rigging(asset, new Reference.ToNode(path));
        List<String> known = track.target() != Track.Target.WEIGHTS
                ? track.width() == 1 ? List.of("value") : track.width() <= 4 ? List.of("x", "y", "z", "w") : List.of()
                : rigging == null
                        ? List.of()
                        : rigging.blendShapes().stream()
                                .map(shape -> Words.printable(shape.name()))
                                .toList();
        return IntStream.range(0, track.width())
                .mapToObj(c -> c < known.size() ? known.get(c) : "[" + c + "]")
                .toList();
    }

    /** Such as "joint" or "camera, spot light"; empty for a node that is none of these. */
    public static String roles(@Nullable NodeRig rigging) {
        if (rigging == null || !rigging.isLocator()) {
            return "";
        }
        Light light = rigging.light();
        return Stream.of(
                        rigging.isJoint() ? "joint" : "",
                        rigging.camera() == null ? "" : "camera",
                        light == null ? "" : light.kind().name().toLowerCase(Locale.ROOT) + " light")
                .filter(role -> !role.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
