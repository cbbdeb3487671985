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

/** Keeps the first of the faces that have the same vertices. */
@AutoService(Fix.class)
public final class RemoveDuplicateFaces implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(MeshRules.DUPLICATE_FACE);
    }

    @Override
    public String title() {
        return "Remove duplicate faces";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        FaceEdit.Result edit = FaceEdit.apply(asset, FaceEdit.Action.REMOVE, DuplicateFaces::find, progress);
        String changes = "Removes " + Words.count(edit.count(), "face")
                + " with the same vertices as an earlier face, whichever way it is wound." + edit.sideEffect();
        return edit.count() == 0 ? Optional.empty() : Optional.of(new Plan(changes, false, edit.asset()));
    }
}
