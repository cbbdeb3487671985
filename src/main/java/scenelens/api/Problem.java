package scenelens.api;

import java.nio.file.Path;
import scenelens.scene.finding.Finding;

/** Something wrong or notable in a file, as {@code scenelens check} lists it. Repeats fold into one, with a count. */
public final class Problem {
    private final Finding finding;
    private final Path file;

    Problem(Finding finding, Path file) {
        this.finding = finding;
        this.file = file;
    }

    /** The rule's id, such as {@code mesh.boundary-edge}. Ids never change. */
    public String rule() {
        return finding.rule().id();
    }

    /** {@code error}, {@code warning} or {@code info}. */
    public String severity() {
        return finding.severity().label();
    }

    /** The values, and what to do about them. The wording may change. */
    public String message() {
        return finding.message();
    }

    /** How often it occurs, in the unit that the rule names. */
    public long count() {
        return finding.count();
    }

    /** {@code file:line: severity: message [rule]}. */
    @Override
    public String toString() {
        return finding.describe(file);
    }
}
