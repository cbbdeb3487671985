package scenelens.format.io;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.util.Noun;

/** Collects what reading notices, folding repeats into a count and keeping the first place. For one thread at a time. */
public final class FindingLog {
    /** Further kinds of one rule fold into its last finding, so that junk cannot give millions. */
    private static final int KINDS_PER_RULE = 50;

    private record Key(Rule rule, String kind) {}

    private final Map<Key, Finding> findings = new LinkedHashMap<>();
    private final Map<Rule, Integer> kinds = new HashMap<>();

    /** Adds to the one finding of this rule. */
    public void add(Finding finding) {
        add("", finding);
    }

    /** Adds to the finding of this rule and kind, such as one unknown keyword. */
    public void add(String kind, Finding finding) {
        Key key = new Key(finding.rule(), kind);
        Finding added = finding;
        if (!findings.containsKey(key) && kinds.merge(finding.rule(), 1, Integer::sum) > KINDS_PER_RULE) {
            key = new Key(finding.rule(), "\0more");
            String message = "More of the same, not listed one by one.";
            added = (finding.unread() == null
                            ? Finding.of(finding.rule(), finding.count(), message)
                            : Finding.skipped(finding.count(), Noun.of("further unread part"), message))
                    .at(finding.location());
        }
        findings.merge(key, added, (first, next) -> first.plus(next.count()));
    }

    /** Adds all of another log, such as one chunk's, changing each finding on the way. */
    public void addAll(FindingLog other, UnaryOperator<Finding> change) {
        other.findings.forEach((key, finding) -> add(key.kind(), change.apply(finding)));
    }

    public List<Finding> toList() {
        return List.copyOf(findings.values());
    }
}
