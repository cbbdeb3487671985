package scenelens.check.mesh;

import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import scenelens.check.Fix;
import scenelens.geometry.topology.Renumbering;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.DataArray;

/** What the fixes that take positions out have in common. */
final class Renumberings {
    private Renumberings() {}

    /** The plan that applies each renumbering to its array; {@code wording} gets the number of rows that go. */
    static Optional<Fix.Plan> plan(Asset asset, Map<DataArray, Renumbering> byArray, IntFunction<String> wording) {
        byArray.values().removeIf(renumbering -> renumbering.removedCount() == 0);
        if (byArray.isEmpty()) {
            return Optional.empty();
        }
        Asset result = asset.mapMeshes(mesh -> {
            Renumbering renumbering = byArray.get(mesh.positions().array());
            return renumbering == null ? mesh : renumbering.apply(mesh);
        });
        return Optional.of(new Fix.Plan(
                wording.apply(byArray.values().stream()
                        .mapToInt(Renumbering::removedCount)
                        .sum()),
                byArray.values().stream().anyMatch(Renumbering::movesRows),
                result));
    }
}
