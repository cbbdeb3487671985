package scenelens.scene;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import scenelens.scene.rule.Rule;
import scenelens.scene.rule.Severity;
import scenelens.util.Words;

/**
 * Something wrong or notable in a file. Repeats fold into one finding with a count.
 *
 * @param message the values, and what to do about them
 * @param count in the unit that the rule names
 * @param location the first occurrence
 * @param subject what to select to see it
 */
public record Finding(
        Rule rule,
        Severity severity,
        String message,
        long count,
        @Nullable Location location,
        @Nullable Reference subject) {

    public static Finding of(Rule rule, long count, String message) {
        return new Finding(rule, rule.severity(), message, count, null, null);
    }

    public Finding at(@Nullable Location newLocation) {
        return new Finding(rule, severity, message, count, newLocation, subject);
    }

    public Finding about(@Nullable Reference newSubject) {
        return new Finding(rule, severity, message, count, location, newSubject);
    }

    public Finding graded(Severity newSeverity) {
        return new Finding(rule, newSeverity, message, count, location, subject);
    }

    /** "file:line: severity: message [rule]", with {@code file} where the finding has no place of its own. */
    public String describe(Path file) {
        return Words.printable((location == null ? file : location) + ": " + severity.label() + ": " + message + " ["
                + rule.id() + "]");
    }
}
