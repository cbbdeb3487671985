package scenelens.check.rig;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import scenelens.check.Fix;
import scenelens.option.Settings;
import scenelens.scene.finding.RigRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Scales the weights of a vertex to sum to 1, without those of joints that do not exist. */
@AutoService(Fix.class)
public final class NormaliseWeights implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(RigRules.WEIGHT_SUM, RigRules.JOINT_OUT_OF_RANGE);
    }

    @Override
    public String title() {
        return "Normalise weights";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        return WeightEdit.plan(
                asset,
                skinned -> WeightEdit.each(
                        skinned.where(vertex -> skinned.hasWrongSum(vertex) || skinned.namesAbsentJoint(vertex)),
                        vertex -> slot -> skinned.joint(vertex, slot) < 0),
                count -> "Scales the weights of " + Words.count(count, "vertex", "vertices") + " to sum to 1.",
                progress);
    }
}
