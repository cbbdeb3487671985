package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import scenelens.check.Fix;
import scenelens.option.Settings;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Mends normals that are zero, not finite, not of unit length, or against the winding. */
@AutoService(Fix.class)
public final class RecomputeNormals implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(
                MeshRules.ZERO_NORMAL, MeshRules.NON_UNIT_NORMAL, MeshRules.FLIPPED_NORMAL, MeshRules.NON_FINITE);
    }

    @Override
    public String title() {
        return "Recompute normals";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        NormalRepair.Result repair = NormalRepair.apply(asset, mesh -> true, progress);
        String changes = "Recomputes " + Words.count(repair.count(), "faulty normal")
                + ". The other normals, and hard edges, are kept.";
        return repair.count() == 0 ? Optional.empty() : Optional.of(new Plan(changes, false, repair.asset()));
    }
}
