package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scenelens.check.Fix;
import scenelens.option.Settings;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Makes normals and winding agree. Where the shell shows a face to be backwards it turns; elsewhere its normals do. */
@AutoService(Fix.class)
public final class MendFlippedFaces implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(MeshRules.FLIPPED_NORMAL);
    }

    @Override
    public String title() {
        return "Mend flipped faces";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        FaceEdit.Result edit =
                FaceEdit.apply(asset, FaceEdit.Action.REVERSE, surface -> backwards(surface, progress), progress);
        NormalRepair.Result repair = NormalRepair.apply(
                edit.asset(), mesh -> !flipped(mesh, progress).isEmpty(), progress);
        String changes = (edit.count() == 0
                        ? ""
                        : "Reverses " + Words.count(edit.count(), "face")
                                + " wound against the rest of their shell, or inwards." + edit.sideEffect() + " ")
                + (repair.count() == 0
                        ? ""
                        : "Recomputes " + Words.count(repair.count(), "normal") + " to follow the winding.");
        return changes.isEmpty() ? Optional.empty() : Optional.of(new Plan(changes.strip(), false, repair.asset()));
    }

    /** The faces that unifying would turn, in the shells where one of them has normals that say so too. */
    private static BitSet backwards(Surface surface, Progress progress) {
        Shells shells = new Shells(surface, progress);
        Map<Mesh, BitSet> flipped = new HashMap<>();
        BitSet wanted = shells.turned().stream()
                .filter(face -> flipped.computeIfAbsent(surface.sourceMesh(face), mesh -> flipped(mesh, progress))
                        .get(surface.sourceFace(face)))
                .map(shells::shell)
                .collect(BitSet::new, BitSet::set, BitSet::or);
        return shells.turned().stream()
                .filter(face -> wanted.get(shells.shell(face)))
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private static BitSet flipped(Mesh mesh, Progress progress) {
        Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
        return normals == null ? new BitSet() : NormalAnalysis.flippedFaces(mesh, normals, progress);
    }
}
