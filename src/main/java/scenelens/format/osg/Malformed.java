package scenelens.format.osg;

import java.io.IOException;
import scenelens.format.FileException;
import scenelens.format.FindingLog;
import scenelens.scene.Finding;
import scenelens.scene.Location;
import scenelens.scene.rule.FileRules;

/** Something that the format forbids. Reading goes on after it wherever the end of the field or object is known. */
final class Malformed extends IOException {
    private static final long serialVersionUID = 1;
    private static final String ENDS_EARLY = "the file ends early";

    private final transient Location where;

    Malformed(Location where, String cause) {
        super(cause);
        this.where = where;
    }

    static Malformed endsEarly(Location where) {
        return new Malformed(where, ENDS_EARLY);
    }

    boolean isEnd() {
        return ENDS_EARLY.equals(getMessage());
    }

    /** Reports the fault, with what became of the data. */
    void report(FindingLog findings, String outcome) {
        String cause = String.valueOf(getMessage());
        String message = Character.toUpperCase(cause.charAt(0)) + cause.substring(1) + ". " + outcome;
        findings.add(cause, Finding.of(FileRules.DAMAGED, 1, message).at(where));
    }

    FileException fatal() {
        return FileException.at(where, String.valueOf(getMessage()));
    }
}
