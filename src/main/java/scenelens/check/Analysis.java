package scenelens.check;

import java.util.List;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

/** Looks for the faults of some rules. Mark an implementation {@code @AutoService(Analysis.class)}. */
public interface Analysis {
    /**
     * The findings, in an order that depends on the asset alone. Repeats fold into one finding, whose subject names
     * every element, the first one first; {@link Checker} adds that one's line. May run on several assets at once.
     */
    List<Finding> run(Asset asset, Progress progress);
}
