package scenelens.check.rig;

import com.google.auto.service.AutoService;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import scenelens.check.Fix;
import scenelens.option.Settings;
import scenelens.scene.finding.RigRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Keeps the four largest weights of each vertex. */
@AutoService(Fix.class)
public final class LimitInfluences implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(RigRules.TOO_MANY_INFLUENCES);
    }

    @Override
    public String title() {
        return "Limit influences";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        return WeightEdit.plan(
                asset,
                skinned -> WeightEdit.each(
                        skinned.where(skinned::hasTooMany),
                        vertex -> IntStream.range(0, skinned.influences().slots())
                                .boxed()
                                .sorted(Comparator.comparing(
                                        slot -> -skinned.influences().weight(vertex, slot)))
                                .skip(SkinnedMesh.USUAL_INFLUENCES)
                                .toList()::contains),
                count -> "Keeps the four largest weights of " + Words.count(count, "vertex", "vertices")
                        + ", and scales them to sum to 1.",
                progress);
    }
}
