package scenelens.export.report;

import java.util.List;
import scenelens.geometry.Totals;
import scenelens.scene.Finding;
import scenelens.scene.rule.Severity;

/** What checking gave for one file. It holds no geometry, so that thousands can be kept. */
public sealed interface FileReport {
    /** As given, or as found below a folder that was given. */
    String file();

    /**
     * A file that was read.
     */
    record Checked(String file, Totals totals, List<Finding> findings) implements FileReport {
        public long count(Severity severity) {
            return findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
        }
    }

    /** A file or folder that could not be read. */
    record Unreadable(String file, String cause) implements FileReport {}
}
