package scenelens.check.rig;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.check.Fix;
import scenelens.geometry.pose.Influences;
import scenelens.geometry.topology.Attributes;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;
import scenelens.work.Progress;

/** What the fixes for weights have in common: some vertices lose some weights, and the rest are scaled to sum to 1. */
final class WeightEdit {
    private WeightEdit() {}

    /** For one mesh: by faulty vertex, which of its slots lose their weight. */
    interface Choice {
        Map<Integer, IntPredicate> of(SkinnedMesh skinned);
    }

    /** A vertex that would be left without any weight stays as it is. {@code wording} gets the number of vertices. */
    static Optional<Fix.Plan> plan(Asset asset, Choice choice, LongFunction<String> wording, Progress progress) {
        Map<DataArray, float[]> edited = new HashMap<>();
        Map<DataArray, BitSet> changed = new HashMap<>();
        for (SkinnedMesh skinned : SkinnedMesh.allOf(asset)) {
            progress.checkCancelled();
            Influences influences = skinned.influences();
            choice.of(skinned).forEach((vertex, dropped) -> {
                IntToDoubleFunction kept =
                        slot -> dropped.test(slot) || !Float.isFinite(influences.weight(vertex, slot))
                                ? 0
                                : Math.max(0, influences.weight(vertex, slot));
                double sum =
                        IntStream.range(0, influences.slots()).mapToDouble(kept).sum();
                // With several sets, what is left moves to the first, which is all that many engines read.
                List<Integer> order = IntStream.range(0, influences.slots())
                        .boxed()
                        .sorted(Comparator.comparing(slot -> influences.slots() > 4 && kept.applyAsDouble(slot) == 0))
                        .toList();
                for (int slot = 0; sum > 0 && slot < influences.slots(); slot++) {
                    double weight = kept.applyAsDouble(order.get(slot)) / sum;
                    int at = 4 * vertex + slot % 4;
                    edited.computeIfAbsent(influences.weightArrays().get(slot / 4), array -> array.floats()
                                    .clone())[at] =
                            (float) weight;
                    boolean lost = weight == 0 && influences.weight(vertex, order.get(slot)) != 0;
                    int joint = lost ? 0 : influences.joint(vertex, order.get(slot));
                    if (joint != influences.joint(vertex, slot)) {
                        edited.computeIfAbsent(influences.jointArrays().get(slot / 4), array -> array.floats()
                                        .clone())[at] =
                                (float) joint;
                    }
                    changed.computeIfAbsent(influences.weightArrays().get(0), unused -> new BitSet())
                            .set(vertex);
                }
            });
        }
        Map<DataArray, DataArray> replaced = new HashMap<>();
        edited.forEach((array, values) -> replaced.put(array, array.replacedBy(values)));
        Asset result =
                asset.mapMeshes(mesh -> mesh.attributes().stream().noneMatch(old -> replaced.containsKey(old.array()))
                        ? mesh
                        : mesh.withAttributes(mesh.attributes().stream()
                                .map(old -> Attributes.with(
                                        old, replaced.getOrDefault(old.array(), old.array()), old.indices()))
                                .toList()));
        return edited.isEmpty()
                ? Optional.empty()
                : Optional.of(new Fix.Plan(
                        wording.apply(changed.values().stream()
                                .mapToLong(BitSet::cardinality)
                                .sum()),
                        false,
                        result));
    }

    static Map<Integer, IntPredicate> each(int[] vertices, IntFunction<IntPredicate> dropped) {
        return Arrays.stream(vertices).boxed().collect(Collectors.toMap(vertex -> vertex, dropped::apply));
    }
}
