package scenelens.format.osg.object;

import java.io.IOException;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Words;

/** Something that the format forbids. Reading goes on after it wherever the end of the field or object is known. */
public final class Malformed extends IOException {
    private static final long serialVersionUID = 1;
    private static final String ENDS_EARLY = "the file ends early";

    private final transient Location where;

    public Malformed(Location where, String cause) {
        super(cause);
        this.where = where;
    }

    public static Malformed endsEarly(Location where) {
        return new Malformed(where, ENDS_EARLY);
    }

    public boolean isEnd() {
        return ENDS_EARLY.equals(getMessage());
    }

    /** Reports the fault, with what became of the data. */
    public void report(FindingLog findings, String outcome) {
        String cause = String.valueOf(getMessage());
        String message = Words.capitalised(cause) + ". " + outcome;
        findings.add(cause, Finding.of(FileRules.DAMAGED, 1, message).at(where));
    }

    public FileException fatal() {
        return FileException.at(where, String.valueOf(getMessage()));
    }
}
