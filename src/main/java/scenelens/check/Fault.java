package scenelens.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/**
 * The wording of one kind of fault, from which a finding reads "3 faces have no area. The first is face 7 of "lid".
 * Remove them."
 *
 * @param one what follows a count of 1
 * @param many what follows any other count
 * @param advice what to do
 */
public record Fault(Rule rule, Severity severity, String one, String many, String advice) {
    /** A fault of its rule's own severity. */
    public Fault(Rule rule, String one, String many, String advice) {
        this(rule, rule.severity(), one, many, advice);
    }

    /**
     * Occurrences in one place, such as one mesh.
     *
     * @param first names the first of them, with its values; asked of one hit per fault
     */
    public record Hit(Fault fault, long count, Reference subject, Supplier<String> first) {}

    public Hit hit(long count, Reference subject, Supplier<String> first) {
        return new Hit(this, count, subject, first);
    }

    /** The hit on some faces of a mesh, or none if there are no such faces. */
    public List<Hit> faces(Instance instance, BitSet marked) {
        int[] faces = marked.stream().toArray();
        Reference subject = Reference.parts(instance.path(), Reference.Domain.FACE, faces);
        return faces.length == 0
                ? List.of()
                : List.of(hit(faces.length, subject, () -> "face " + faces[0] + " of " + Placements.name(instance)));
    }

    /** One finding per fault, about all of its hits. */
    public static List<Finding> fold(List<Hit> hits) {
        Map<Fault, List<Hit>> byFault = new LinkedHashMap<>();
        hits.forEach(hit ->
                byFault.computeIfAbsent(hit.fault, unused -> new ArrayList<>()).add(hit));
        return byFault.values().stream()
                .map(all -> all.get(0).fault.finding(all))
                .toList();
    }

    private Finding finding(List<Hit> hits) {
        long count = hits.stream().mapToLong(Hit::count).sum();
        String message = Words.count(count, one, many) + (count == 1 ? ": " : ". The first is ")
                + hits.get(0).first.get() + ". " + advice;
        List<Reference> subjects = hits.stream().map(Hit::subject).toList();
        return Finding.of(rule, count, message).graded(severity).about(Reference.oneOrMany(subjects));
    }
}
