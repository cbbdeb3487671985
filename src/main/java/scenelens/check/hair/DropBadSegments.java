package scenelens.check.hair;

import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import scenelens.check.Fix;
import scenelens.geometry.hair.Strands;
import scenelens.option.Settings;
import scenelens.scene.finding.HairRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Removes hair vertices that are not finite or repeat the one before, and then the strands left without a segment. */
@AutoService(Fix.class)
public final class DropBadSegments implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(HairRules.ZERO_LENGTH_SEGMENT, HairRules.NON_FINITE, HairRules.ONE_VERTEX_STRAND);
    }

    @Override
    public String title() {
        return "Drop bad hair segments";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        Asset mended = asset.mapShapes(shape -> shape instanceof Hair hair ? mend(hair, progress) : shape);
        long vertices = total(asset, hair -> hair.points().rows())
                - total(mended, hair -> hair.points().rows());
        long strands = total(asset, Hair::strandCount) - total(mended, Hair::strandCount);
        String changes = "Removes " + Words.count(vertices, "hair vertex", "hair vertices")
                + (strands == 0 ? "." : ", and " + Words.count(strands, "strand") + " left without a segment.");
        return vertices == 0 ? Optional.empty() : Optional.of(new Plan(changes, true, mended));
    }

    private static @Nullable Hair mend(Hair hair, Progress progress) {
        Hair finite = without(hair, new StrandFaults(hair, progress).nonFinite());
        Hair distinct = without(finite, new StrandFaults(finite, progress).repeats());
        Hair whole = Strands.keepStrands(distinct, strand -> distinct.size(strand) > 1);
        return whole.strandCount() == 0 ? null : whole;
    }

    private static Hair without(Hair hair, int[] rows) {
        BitSet dropped = new BitSet();
        Arrays.stream(rows).forEach(dropped::set);
        return Strands.dropVertices(hair, dropped);
    }

    private static long total(Asset asset, ToIntFunction<Hair> count) {
        return asset.shapes().stream()
                .mapToLong(shape -> shape instanceof Hair hair ? count.applyAsInt(hair) : 0)
                .sum();
    }
}
