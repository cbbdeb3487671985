package scenelens.check.mesh;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import scenelens.check.Analysis;
import scenelens.check.Fault;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.work.Lazy;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Runs the rules that look at faces and how they connect. */
@AutoService(Analysis.class)
public final class SurfaceAnalysis implements Analysis {
    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<List<Instance>> surfaces = Surface.partsOf(asset);
        return EdgeFaults.fold(
                Parallel.map(surfaces.size(), progress, i -> examine(Surface.join(surfaces.get(i), progress), progress))
                        .stream()
                        .flatMap(List::stream)
                        .toList());
    }

    private static List<Fault.Hit> examine(Surface surface, Progress progress) {
        Lazy<Shells> shells = new Lazy<>();
        Supplier<Shells> sharedShells = () -> shells.get(() -> new Shells(surface, progress));
        List<Consumer<SurfaceHits>> checks = List.of(
                hits -> SelfIntersections.report(surface, sharedShells, hits, progress),
                hits -> EdgeFaults.report(surface, hits),
                hits -> VertexFaults.report(surface, hits, progress),
                hits -> sharedShells.get().report(hits),
                hits -> new FaceFaults(surface, progress).report(hits),
                hits -> DuplicateFaces.report(surface, hits));
        return Parallel.map(surface.faceCount() == 0 ? 0 : checks.size(), progress, i -> {
                    SurfaceHits hits = new SurfaceHits(surface);
                    checks.get(i).accept(hits);
                    return hits.toList();
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }
}
