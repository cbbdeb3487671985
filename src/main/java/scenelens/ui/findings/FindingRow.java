package scenelens.ui.findings;

import java.util.Optional;
import scenelens.check.Fix;
import scenelens.check.Fixes;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.ui.model.Document;

/** A finding of one open file. */
record FindingRow(Document document, Finding finding) {
    Optional<Fix> fix() {
        return Fixes.forRule(finding.rule()).filter(fix -> fix.suits(finding.rule(), document.asset()));
    }

    /** "lamp.mtl:12", or the file's name where the finding has no place. */
    String where() {
        Location location = finding.location();
        return location == null ? document.name() : location.brief();
    }

    /** As {@code check} prints it. */
    String describe() {
        return finding.describe(document.file());
    }
}
