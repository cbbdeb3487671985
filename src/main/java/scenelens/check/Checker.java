package scenelens.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import scenelens.scene.Asset;
import scenelens.scene.Finding;
import scenelens.scene.Location;
import scenelens.scene.Reference;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Services;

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
        // Only the count of finished analyses moves the bar: side by side, their own reports would make it jump.
        Progress silent = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean cancelled() {
                return progress.cancelled();
            }
        };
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
        long line = asset.source()
                .line(subject instanceof Reference.ToMany many ? many.all().get(0) : subject);
        return line > 0 ? finding.at(Location.atLine(asset.file(), line)) : finding;
    }
}
