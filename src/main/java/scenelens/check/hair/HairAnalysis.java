package scenelens.check.hair;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import scenelens.check.Analysis;
import scenelens.geometry.hair.Strands;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.HairRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Runs the hair rules on each groom, once however often it is placed. */
@AutoService(Analysis.class)
public final class HairAnalysis implements Analysis {
    private static final List<Check> CHECKS = List.of(
            new Check(
                    HairRules.NON_FINITE,
                    Reference.Domain.VERTEX,
                    StrandFaults::nonFinite,
                    "holds NaN or infinity. Drop the bad hair segments, or export the groom again."),
            new Check(
                    HairRules.ZERO_LENGTH_SEGMENT,
                    Reference.Domain.VERTEX,
                    StrandFaults::repeats,
                    "repeats the one before, so their segment has no direction. Drop the bad hair segments."),
            new Check(
                    HairRules.ONE_VERTEX_STRAND,
                    Reference.Domain.STRAND,
                    StrandFaults::oneVertexStrands,
                    "has one vertex and draws nothing. Drop the bad hair segments."),
            new Check(
                    HairRules.LENGTH_OUTLIER,
                    Reference.Domain.STRAND,
                    StrandFaults::lengthOutliers,
                    "is far from the groom's usual length. Look for a stray or collapsed strand."),
            new Check(
                    HairRules.KINK,
                    Reference.Domain.VERTEX,
                    StrandFaults::kinks,
                    "turns its strand by more than 90 degrees. Smooth the strand or give it more points."),
            new Check(
                    HairRules.MITSUBA_MERGES,
                    Reference.Domain.VERTEX,
                    StrandFaults::mergedByMitsuba,
                    "repeats or turns by less than 1 degree, so Mitsuba 0.6 merges it away and counts fewer. A smaller angleThreshold keeps slight turns."));

    private record Check(Rule rule, Reference.Domain domain, Function<StrandFaults, int[]> search, String advice) {}

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Instance> grooms = asset.firstInstances().stream()
                .filter(placed -> placed.shape() instanceof Hair)
                .toList();
        return Parallel.map(CHECKS.size(), progress, i -> run(CHECKS.get(i), grooms, progress)).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Finding> run(Check check, List<Instance> grooms, Progress progress) {
        List<Reference> subjects = new ArrayList<>();
        String first = "";
        long count = 0;
        for (Instance groom : grooms) {
            Hair hair = (Hair) groom.shape();
            int[] found = check.search().apply(new StrandFaults(hair, progress));
            if (found.length > 0) {
                first = count == 0 ? describe(hair, check.domain(), found[0]) : first;
                count += found.length;
                subjects.add(Reference.parts(groom.path(), check.domain(), found));
            }
        }
        return count == 0
                ? Optional.empty()
                : Optional.of(Finding.of(check.rule(), count, first + " " + check.advice())
                        .about(Reference.oneOrMany(subjects)));
    }

    private static String describe(Hair hair, Reference.Domain domain, int index) {
        String owner = hair.name().isEmpty() ? "" : " of " + Words.quoted(hair.name());
        return domain == Reference.Domain.STRAND
                ? "Strand " + index + owner + ", of length " + Words.number(Strands.length(hair, index)) + ","
                : "Vertex " + index + ", in strand " + hair.strandAt(index) + owner + ",";
    }
}
