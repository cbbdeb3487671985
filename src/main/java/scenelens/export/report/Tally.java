package scenelens.export.report;

import scenelens.scene.finding.Severity;
import scenelens.util.Words;

/** The sums over a batch. */
public record Tally(int files, int unreadable, long errors, long warnings, long infos) {
    public static final Tally NONE = new Tally(0, 0, 0, 0, 0);

    public Tally plus(FileReport report) {
        return report instanceof FileReport.Checked checked
                ? new Tally(
                        files + 1,
                        unreadable,
                        errors + checked.count(Severity.ERROR),
                        warnings + checked.count(Severity.WARNING),
                        infos + checked.count(Severity.INFO))
                : new Tally(files + 1, unreadable + 1, errors, warnings, infos);
    }

    /** Whether any finding is this severe or worse. */
    public boolean reaches(Severity severity) {
        return errors > 0 || (warnings > 0 && severity != Severity.ERROR) || (infos > 0 && severity == Severity.INFO);
    }

    /** "12 files: 1 unreadable, 2 errors, 0 warnings, 7 info". */
    public String describe() {
        return Words.count(files, "file") + ": " + (unreadable == 0 ? "" : Words.grouped(unreadable) + " unreadable, ")
                + Words.count(errors, "error") + ", " + Words.count(warnings, "warning") + ", " + Words.grouped(infos)
                + " info";
    }
}
