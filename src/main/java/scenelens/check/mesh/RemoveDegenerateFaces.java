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

/** Removes faces without area. */
@AutoService(Fix.class)
public final class RemoveDegenerateFaces implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(MeshRules.DEGENERATE_FACE);
    }

    @Override
    public String title() {
        return "Remove degenerate faces";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        FaceEdit.Result edit = FaceEdit.apply(
                asset, FaceEdit.Action.REMOVE, surface -> new FaceFaults(surface, progress).degenerate(), progress);
        String changes = "Removes " + Words.count(edit.count(), "face") + " without area." + edit.sideEffect();
        return edit.count() == 0 ? Optional.empty() : Optional.of(new Plan(changes, false, edit.asset()));
    }
}
