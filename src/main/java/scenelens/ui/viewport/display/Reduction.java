package scenelens.ui.viewport.display;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Extents;
import scenelens.geometry.spatial.StandIn;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Shares a budget of triangles among placed meshes: small ones stay as they are, and the rest get equal stand-ins. */
public final class Reduction {
    /** The triangles of the first picture of a large scene. */
    public static final int STAND_IN = 60_000;

    private static final int LEAST_PER_MESH = 4;

    /** In a crowd, the share of the scene's size below which a mesh gets no more than that. */
    private static final double PROMINENT = 1.0 / 16;

    /** Of more placements than this, even the smallest stand-ins would not fit, and an even sample is drawn. */
    private static final int MAX_PLACEMENTS = 100_000;

    private final Map<Mesh, StandIn> standIns = new ConcurrentHashMap<>();
    /** In a crowd, the meshes that are more than the least solids. */
    private @Nullable Set<Mesh> prominentMeshes;

    private final int placementStep;
    private final int budget;

    public Reduction(List<Placed> meshes, int budget, Progress progress) {
        this.budget = budget;
        List<Placed> prominent = isCrowd(meshes.size(), budget) ? prominent(meshes) : meshes;
        int share = share(prominent, budget);
        placementStep = 1 + Math.max(0, meshes.size() - 1) / Math.max(MAX_PLACEMENTS, budget / LEAST_PER_MESH);
        // Meshes on one array are often parts of one surface.
        Map<DataArray, Map<Mesh, Totals>> large = new LinkedHashMap<>();
        for (Placed placed : prominent) {
            if (Triangles.of(placed.mesh()).count() > share) {
                large.computeIfAbsent(placed.mesh().positions().array(), array -> new LinkedHashMap<>())
                        .computeIfAbsent(placed.mesh(), mesh -> Extents.own(placed.instance()));
            }
        }
        List<Map<Mesh, Totals>> groups = List.copyOf(large.values());
        Parallel.each(groups.size(), progress, i -> {
            List<Mesh> group = List.copyOf(groups.get(i).keySet());
            List<StandIn> made =
                    StandIn.together(group, List.copyOf(groups.get(i).values()), share, progress.part(0, 0));
            for (int k = 0; k < group.size(); k++) {
                standIns.put(group.get(k), made.get(k));
            }
        });
    }

    /** Whether so many placements cannot all have even the least solid within the budget. */
    public static boolean isCrowd(int placements, int budget) {
        return placements > budget / LEAST_PER_MESH;
    }

    /** The placements of a crowd's meshes that are large in at least one place. */
    private List<Placed> prominent(List<Placed> meshes) {
        double least = PROMINENT * Placed.around(meshes).diagonal();
        List<Placed> prominent = meshes.stream()
                .filter(placed -> placed.bounds().diagonal() > least)
                .toList();
        Set<Mesh> kept = prominent.stream().map(Placed::mesh).collect(Collectors.toSet());
        prominentMeshes = kept;
        return meshes.stream().filter(placed -> kept.contains(placed.mesh())).toList();
    }

    boolean keeps(int placement) {
        return placement % placementStep == 0;
    }

    int budget() {
        return budget;
    }

    /** Null where the mesh is small enough as it is. */
    public @Nullable StandIn of(Placed placed) {
        if (prominentMeshes == null || prominentMeshes.contains(placed.mesh())) {
            return standIns.get(placed.mesh());
        }
        int triangles = Triangles.of(placed.mesh()).count();
        return triangles > LEAST_PER_MESH
                ? StandIn.solid(triangles, Extents.own(placed.instance()).bounds())
                : null;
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
