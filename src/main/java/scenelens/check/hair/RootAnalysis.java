package scenelens.check.hair;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import scenelens.check.Analysis;
import scenelens.check.Placements;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.Scalp;
import scenelens.geometry.hair.Strands;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Extents;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.HairRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Finds the roots that have come off the scalp, in each place of each groom. */
@AutoService(Analysis.class)
public final class RootAnalysis implements Analysis {
    /** Fewer curves are paths or controls, and no groom. */
    private static final int FEWEST_STRANDS = 8;

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        if (asset.shapes().stream().noneMatch(Hair.class::isInstance)) {
            return List.of();
        }
        List<Instance> scene = Pose.posed(asset, Moment.DEFAULT).instances();
        Scalp scalp = new Scalp(scene, progress);
        List<Reference> subjects = new ArrayList<>();
        long count = 0;
        String first = "";
        for (Instance groom : scalp.isEmpty() ? List.<Instance>of() : scene) {
            if (groom.shown() && groom.shape() instanceof Hair hair && hair.strandCount() >= FEWEST_STRANDS) {
                double[] distances = scalp.rootDistances(groom, progress);
                int[] floating = floating(groom, distances);
                if (floating.length > 0) {
                    first = count > 0
                            ? first
                            : "The root of strand " + floating[0] + " of " + Placements.name(groom) + " lies "
                                    + Words.rough(distances[floating[0]]) + " from the nearest surface.";
                    count += floating.length;
                    subjects.add(Reference.parts(groom.path(), Reference.Domain.STRAND, floating));
                }
            }
        }
        return count == 0
                ? List.of()
                : List.of(Finding.of(
                                HairRules.FLOATING_ROOT,
                                count,
                                first + " Snap the roots to the scalp, or export both in one pose.")
                        .about(Reference.oneOrMany(subjects)));
    }

    private static int[] floating(Instance groom, double[] distances) {
        double length = median(Strands.lengths((Hair) groom.shape())) * HairLook.scale(groom.world());
        double size = Extents.of(groom).diagonal();
        double allowed = Math.max(0.002 * size, Math.min(0.05 * length, 0.01 * size));
        boolean growsOnSurface = median(distances) <= Math.max(allowed, length / 2);
        return IntStream.range(0, growsOnSurface ? distances.length : 0)
                .filter(strand -> distances[strand] > allowed && Double.isFinite(distances[strand]))
                .toArray();
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
