package scenelens.ui.viewport.display;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.Extents;
import scenelens.geometry.StandIn;
import scenelens.geometry.Triangles;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Shares a budget of triangles among placed meshes: small ones stay as they are, and the rest get equal stand-ins. */
public final class Reduction {
    /** The triangles of the first picture of a large scene. */
    public static final int STAND_IN = 100_000;

    private static final int LEAST_PER_MESH = 2;

    private final Map<Mesh, StandIn> standIns = new HashMap<>();
    private final int budget;

    public Reduction(List<Placed> meshes, int budget, Progress progress) {
        this.budget = budget;
        int share = share(meshes, budget);
        Map<Mesh, Instance> large = new LinkedHashMap<>();
        for (Placed placed : meshes) {
            if (Triangles.of(placed.mesh()).count() > share) {
                large.putIfAbsent(placed.mesh(), placed.instance());
            }
        }
        List<Instance> firsts = List.copyOf(large.values());
        List<StandIn> made = Parallel.map(firsts.size(), progress, i -> {
            Instance instance = firsts.get(i);
            return StandIn.of((Mesh) instance.shape(), Extents.own(instance), share, progress.part(0, 0));
        });
        for (int i = 0; i < made.size(); i++) {
            standIns.put((Mesh) firsts.get(i).shape(), made.get(i));
        }
    }

    int budget() {
        return budget;
    }

    /** Null where the mesh is small enough as it is. */
    public @Nullable StandIn of(Mesh mesh) {
        return standIns.get(mesh);
    }

    private static int share(List<Placed> meshes, int budget) {
        int[] counts = meshes.stream()
                .mapToInt(placed -> Triangles.of(placed.mesh()).count())
                .sorted()
                .toArray();
        int left = budget;
        for (int i = 0; i < counts.length; i++) {
            int share = left / (counts.length - i);
            if (counts[i] > share) {
                return Math.max(LEAST_PER_MESH, share);
            }
            left -= counts[i];
        }
        return Integer.MAX_VALUE;
    }
}
