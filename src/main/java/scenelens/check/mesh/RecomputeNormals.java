package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.check.Fix;
import scenelens.option.Settings;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Mends normals that are zero, not finite, not of unit length, or against the winding. */
@AutoService(Fix.class)
public final class RecomputeNormals implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(MeshRules.ZERO_NORMAL, MeshRules.NON_UNIT_NORMAL, MeshRules.NON_FINITE);
    }

    /** A position or a UV that is not a number cannot be worked out again. */
    @Override
    public boolean suits(Rule rule, Asset asset) {
        if (rule != MeshRules.NON_FINITE) {
            return true;
        }
        Set<DataArray> normals = asset.meshes().stream()
                .flatMap(mesh -> Stream.ofNullable(mesh.attribute(Attribute.Semantic.NORMAL, 0)))
                .map(Attribute::array)
                .collect(Collectors.toSet());
        return asset.arrays().stream()
                .allMatch(array ->
                        normals.contains(array) || array.nonFiniteRows().isEmpty());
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
