package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import scenelens.check.Fix;
import scenelens.option.Settings;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Reverses faces until each shell faces one way, and the normals that had followed them. */
@AutoService(Fix.class)
public final class UnifyWinding implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(MeshRules.INCONSISTENT_WINDING, MeshRules.SEAM_WINDING, MeshRules.INSIDE_OUT);
    }

    @Override
    public String title() {
        return "Unify winding";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        FaceEdit.Result edit = FaceEdit.apply(
                asset, FaceEdit.Action.REVERSE, surface -> new Shells(surface, progress).turned(), progress);
        if (edit.count() == 0) {
            return Optional.empty();
        }
        Set<Shape> untouched = Set.copyOf(asset.shapes());
        NormalRepair.Result repair = NormalRepair.apply(edit.asset(), mesh -> !untouched.contains(mesh), progress);
        String changes = "Reverses " + Words.count(edit.count(), "face")
                + ", so that closed shells face outwards and open ones as most of their faces do." + edit.sideEffect()
                + (repair.count() == 0 ? "" : " Recomputes " + Words.count(repair.count(), "normal") + " to match.");
        return Optional.of(new Plan(changes, false, repair.asset()));
    }
}
