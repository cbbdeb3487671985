package scenelens.format.fbx.motion;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import scenelens.scene.rig.NodeKey;
import scenelens.scene.rig.Track;
import scenelens.scene.shape.DataArray;

/** A property's curves as tracks to show: one for all three components where they have their keys in common. */
final class CurveTracks {
    private CurveTracks() {}

    static List<Track> of(NodeKey node, String name, String suffix, Layer.Keyed keyed) {
        List<Curve> all = List.copyOf(keyed.curves().values());
        if (all.size() == 3 && all.stream().allMatch(curve -> Arrays.equals(curve.times, all.get(0).times))) {
            return List.of(track(node, name + suffix, all));
        }
        return keyed.curves().entrySet().stream()
                .map(entry -> track(
                        node,
                        name + (PivotStack.PARTS.contains(name) ? " " + "XYZ".charAt(entry.getKey()) : "") + suffix,
                        List.of(entry.getValue())))
                .toList();
    }

    private static Track track(NodeKey node, String name, List<Curve> curves) {
        int width = curves.size();
        float[] values = new float[width * curves.get(0).keys()];
        Set<Curve.Stretch> stretches = EnumSet.noneOf(Curve.Stretch.class);
        for (int at = 0; at < values.length; at++) {
            values[at] = curves.get(at % width).values[at / width];
            stretches.add(curves.get(at % width).stretches[at / width]);
        }
        return Track.stated(
                node,
                stretches.equals(Set.of(Curve.Stretch.LINEAR))
                        ? Track.Interpolation.LINEAR
                        : stretches.equals(Set.of(Curve.Stretch.HOLD))
                                ? Track.Interpolation.STEP
                                : Track.Interpolation.PER_KEY,
                DataArray.of("Key times", 1, curves.get(0).times),
                DataArray.of(name, width, values),
                time -> curves.stream().mapToDouble(curve -> curve.at(time)).toArray());
    }
}
