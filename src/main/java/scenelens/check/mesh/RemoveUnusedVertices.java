package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scenelens.check.Fix;
import scenelens.geometry.topology.Renumbering;
import scenelens.option.Settings;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Removes the positions that no primitive uses. */
@AutoService(Fix.class)
public final class RemoveUnusedVertices implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(MeshRules.UNUSED_VERTEX);
    }

    @Override
    public String title() {
        return "Remove unused vertices";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        Map<DataArray, Renumbering> byArray = new HashMap<>();
        ArrayAnalysis.usedPositions(asset).forEach((array, used) -> {
            progress.checkCancelled();
            int[] targets = new int[array.rows()];
            Arrays.setAll(targets, row -> used.get(row) ? row : -1);
            byArray.put(array, new Renumbering(targets));
        });
        return Renumberings.plan(
                asset, byArray, count -> "Removes " + Words.count(count, "position") + " that no primitive uses.");
    }
}
