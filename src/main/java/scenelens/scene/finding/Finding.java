package scenelens.scene.finding;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.reference.Reference;
import scenelens.util.Noun;
import scenelens.util.Words;

/**
 * Something wrong or notable in a file. Repeats fold into one finding with a count.
 *
 * @param message the values, and what to do about them
 * @param count in the unit that the rule names
 * @param location the first occurrence
 * @param subject what to select to see it
 * @param unread what the count counts, where that is in the file and not in the model, so that exports can name it
 */
public record Finding(
        Rule rule,
        Severity severity,
        String message,
        long count,
        @Nullable Location location,
        @Nullable Reference subject,
        @Nullable Noun unread) {

    public static Finding of(Rule rule, long count, String message) {
        return new Finding(rule, rule.severity(), message, count, null, null, null);
    }

    /** For things that a reader passes over. */
    public static Finding skipped(long count, Noun what, String message) {
        return new Finding(FileRules.SKIPPED, FileRules.SKIPPED.severity(), message, count, null, null, what);
    }

    /** For a fault that costs the scene nothing but these, which an export then names. */
    public Finding leavingOut(Noun what) {
        return new Finding(rule, severity, message, count, location, subject, what);
    }

    public Finding plus(long more) {
        return new Finding(rule, severity, message, count + more, location, subject, unread);
    }

    public Finding at(@Nullable Location newLocation) {
        return new Finding(rule, severity, message, count, newLocation, subject, unread);
    }

    public Finding about(@Nullable Reference newSubject) {
        return new Finding(rule, severity, message, count, location, newSubject, unread);
    }

    public Finding graded(Severity newSeverity) {
        return new Finding(rule, newSeverity, message, count, location, subject, unread);
    }

    /** "file:line: severity: message [rule]", with {@code file} where the finding has no place of its own. */
    public String describe(Path file) {
        return Words.printable((location == null ? file : location) + ": " + severity.label() + ": " + message + " ["
                + rule.id() + "]");
    }
}
