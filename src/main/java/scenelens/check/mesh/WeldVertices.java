package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import scenelens.check.Fix;
import scenelens.geometry.topology.Renumbering;
import scenelens.option.Settings;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.DataArray;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Merges boundary vertices at equal coordinates. Nothing moves, and normals and UVs stay as they are. */
@AutoService(Fix.class)
public final class WeldVertices implements Fix {
    @Override
    public List<Rule> rules() {
        return List.of(MeshRules.UNWELDED_VERTEX);
    }

    @Override
    public String title() {
        return "Weld vertices";
    }

    @Override
    public Optional<Plan> plan(Asset asset, Settings settings, Progress progress) {
        Map<DataArray, int[]> targets = new HashMap<>();
        for (List<Instance> parts : Surface.partsOf(asset)) {
            progress.checkCancelled();
            Surface surface = Surface.join(parts, progress);
            int[] rows = targets.computeIfAbsent(
                    surface.mesh().positions().array(),
                    array -> IntStream.range(0, array.rows()).toArray());
            int[] points = VertexFaults.weldTargets(surface);
            for (int point = 0; point < points.length; point++) {
                if (points[point] != point) {
                    rows[surface.row(point)] = surface.row(points[point]);
                }
            }
        }
        Map<DataArray, Renumbering> byArray = new HashMap<>();
        targets.forEach((array, rows) -> byArray.put(array, new Renumbering(rows)));
        return Renumberings.plan(
                asset,
                byArray,
                count -> "Welds " + Words.count(count, "vertex", "vertices")
                        + " to earlier ones at the same coordinates. Normals and UVs are kept.");
    }
}
