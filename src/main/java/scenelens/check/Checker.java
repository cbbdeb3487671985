package scenelens.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Services;
import scenelens.work.Unreported;

/** Runs every rule on an asset. */
public final class Checker {
    private static final List<Analysis> ANALYSES = Services.load(Analysis.class);

    /** Worst first, then by rule id. Findings of one rule keep their order. */
    public static final Comparator<Finding> ORDER = Comparator.comparing(Finding::severity)
            .thenComparing(finding -> finding.rule().id());

    private Checker() {}

    /** What reading noticed and what every {@link Analysis} finds, in {@link #ORDER}. */
    public static List<Finding> check(Asset asset, Progress progress) {
        List<Finding> all = new ArrayList<>(asset.findings());
        Progress silent = new Unreported(progress);
        for (List<Finding> found :
                Parallel.map(ANALYSES.size(), progress, i -> ANALYSES.get(i).run(asset, silent))) {
            for (Finding finding : found) {
                progress.checkCancelled();
                all.add(located(asset, finding));
            }
        }
        all.sort(ORDER);
        return List.copyOf(all);
    }

    private static Finding located(Asset asset, Finding finding) {
        Reference subject = finding.subject();
        if (finding.location() != null || subject == null) {
            return finding;
        }
        Location location = locate(asset, subject);
        return location == null ? finding : finding.at(location);
    }

    /** The line that defines the first thing that a reference names. May read the file. */
    public static @Nullable Location locate(Asset asset, Reference reference) {
        if (reference instanceof Reference.ToMany many && !many.all().isEmpty()) {
            return locate(asset, many.all().get(0));
        }
        Location own = reference instanceof Reference.ToMaterial to
                ? asset.materials().get(to.material()).location()
                : reference instanceof Reference.ToMap map
                        ? asset.materials()
                                .get(map.material())
                                .maps()
                                .get(map.map())
                                .location()
                        : null;
        if (own != null) {
            return own;
        }
        long line = asset.source().line(reference);
        return line > 0 ? Location.atLine(asset.file(), line) : asset.source().locate(reference);
    }
}
