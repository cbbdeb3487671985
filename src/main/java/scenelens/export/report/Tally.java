package scenelens.export.report;

import java.util.List;
import java.util.function.ToLongFunction;
import scenelens.scene.rule.Severity;
import scenelens.util.Words;

/** The sums over a batch. */
public record Tally(int files, int unreadable, long errors, long warnings, long infos) {
    public static Tally of(List<FileReport> reports) {
        List<FileReport.Checked> read = reports.stream()
                .filter(FileReport.Checked.class::isInstance)
                .map(FileReport.Checked.class::cast)
                .toList();
        ToLongFunction<Severity> sum = severity ->
                read.stream().mapToLong(report -> report.count(severity)).sum();
        return new Tally(
                reports.size(),
                reports.size() - read.size(),
                sum.applyAsLong(Severity.ERROR),
                sum.applyAsLong(Severity.WARNING),
                sum.applyAsLong(Severity.INFO));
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
