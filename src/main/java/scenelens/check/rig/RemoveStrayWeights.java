package scenelens.check.rig;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import scenelens.check.Fix;
import scenelens.option.Settings;
import scenelens.scene.finding.RigRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.NodePath;
import scenelens.scene.rig.NodeKey;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Takes the weights of far joints away. */
@AutoService(Fix.class)
public final class RemoveStrayWeights implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(RigRules.STRAY_WEIGHT);
    }

    @Override
    public String title() {
        return "Remove stray weights";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        Map<NodeKey, NodePath> paths = asset.riggedNodes();
        return WeightEdit.plan(
                asset,
                skinned -> {
                    Map<Integer, Integer> stray = StrayWeights.of(skinned, paths);
                    return WeightEdit.each(
                            skinned.where(stray::containsKey),
                            vertex -> slot -> Objects.equals(stray.get(vertex), skinned.joint(vertex, slot)));
                },
                count -> "Removes the stray weight of " + Words.count(count, "vertex", "vertices")
                        + ", and scales the others to sum to 1.",
                progress);
    }
}
