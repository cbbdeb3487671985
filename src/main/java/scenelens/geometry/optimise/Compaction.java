package scenelens.geometry.optimise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import scenelens.geometry.topology.Attributes;
import scenelens.geometry.topology.FirstEqual;
import scenelens.geometry.topology.Renumbering;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/**
 * Drops the duplicate and unused rows of an asset's arrays and rebuilds the indices. Rows keep their order, and shared
 * arrays stay shared. Values that go by a position's row, as all do in an OpenSceneGraph file, must agree as well for
 * two positions to merge. Linear in rows and corners.
 */
public final class Compaction {
    private Compaction() {}

    /** Merges only what is equal. */
    public static Asset exact(Asset asset, Progress progress) {
        return compact(asset, true, progress);
    }

    /** Drops unused rows, and merges none. */
    public static Asset withoutUnused(Asset asset, Progress progress) {
        return compact(asset, false, progress);
    }

    private static Asset compact(Asset asset, boolean merges, Progress progress) {
        Map<DataArray, BitSet> used = usedRows(asset, progress);
        Map<DataArray, Set<Attribute>> companions = new HashMap<>();
        for (Mesh mesh : asset.meshes()) {
            Renumbering.byPositionRow(mesh)
                    .forEach(
                            companions.computeIfAbsent(mesh.positions().array(), unused -> new LinkedHashSet<>())::add);
        }
        Map<DataArray, Renumbering> ofPositions = new HashMap<>();
        Map<DataArray, Renumbering> ofOthers = new HashMap<>();
        return asset.mapMeshes(mesh -> {
            progress.checkCancelled();
            Mesh renumbered = ofPositions
                    .computeIfAbsent(
                            mesh.positions().array(),
                            array -> renumbering(
                                    array, used, merges, List.copyOf(Objects.requireNonNull(companions.get(array)))))
                    .apply(mesh);
            List<Attribute> attributes = new ArrayList<>(renumbered.attributes());
            for (int a = 0; a < attributes.size(); a++) {
                Attribute old = mesh.attributes().get(a);
                boolean byPosition = mesh.positions().indices() != null && Renumbering.followsPositions(old, mesh);
                if (old.indices() != null && !byPosition) {
                    attributes.set(
                            a,
                            ofOthers.computeIfAbsent(
                                            old.array(),
                                            array -> renumbering(
                                                    array,
                                                    used,
                                                    merges,
                                                    List.of(Attribute.perVertex(old.semantic(), array, null))))
                                    .apply(attributes.get(a)));
                }
            }
            return renumbered.withAttributes(attributes);
        });
    }

    /**
     * Also merges what is close. No value moves further than its tolerance; 0 means exactly.
     *
     * @param ofPositions a distance in the mesh's own units
     * @param ofOthers the same for normals, UVs and colours
     */
    public static Asset within(Asset asset, double ofPositions, double ofOthers, Progress progress) {
        if (ofPositions == 0 && ofOthers == 0) {
            return exact(asset, progress);
        }
        Map<DataArray, BitSet> used = usedRows(asset, progress);
        Map<DataArray, DataArray> snapped = new HashMap<>();
        UnaryOperator<Attribute> snap = old -> {
            double tolerance =
                    switch (old.semantic()) {
                        case POSITION -> ofPositions;
                        case OTHER, JOINTS, WEIGHTS, BLEND_SHAPE, BLEND_NORMAL, BLEND_OTHER, DUAL_QUATERNION -> 0;
                        default -> ofOthers;
                    };
            return tolerance == 0
                    ? old
                    : Attributes.with(
                            old,
                            snapped.computeIfAbsent(
                                    old.array(),
                                    array -> Snapping.apply(
                                            array, Objects.requireNonNull(used.get(array)), tolerance, progress)),
                            old.indices());
        };
        return exact(
                asset.mapMeshes(mesh ->
                        mesh.withAttributes(mesh.attributes().stream().map(snap).toList())),
                progress);
    }

    private static Renumbering renumbering(
            DataArray array, Map<DataArray, BitSet> used, boolean merges, List<Attribute> byRow) {
        BitSet rows = Objects.requireNonNull(used.get(array));
        int[] targets = !merges
                ? IntStream.range(0, array.rows()).toArray()
                : FirstEqual.among(
                        rows,
                        array.rows(),
                        row -> FirstEqual.hashVertex(byRow, row),
                        (a, b) -> FirstEqual.sameVertex(byRow, a, b));
        Arrays.setAll(targets, row -> rows.get(row) ? targets[row] : -1);
        return new Renumbering(targets);
    }

    /** A row counts as used if any set names it, even in a run too short to draw, so that no sound index breaks. */
    private static Map<DataArray, BitSet> usedRows(Asset asset, Progress progress) {
        Map<DataArray, BitSet> used = new HashMap<>();
        for (Mesh mesh : asset.meshes()) {
            for (Attribute attribute : mesh.attributes()) {
                progress.checkCancelled();
                BitSet rows = used.computeIfAbsent(attribute.array(), unused -> new BitSet());
                IntStream entries = attribute.binding() == Attribute.Binding.PER_VERTEX
                        ? mesh.sets().stream().flatMapToInt(set -> IntStream.range(0, set.length())
                                .map(set::vertex))
                        : IntStream.range(0, attribute.length());
                entries.map(attribute::row).filter(row -> row >= 0).forEach(rows::set);
            }
        }
        return used;
    }
}
