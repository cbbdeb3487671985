package scenelens.export.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Severity;

/** What checking gave for one file. It holds no geometry. */
public sealed interface FileReport {
    /** As given, or as found below a folder that was given. */
    String file();

    /** A file that was read. {@code portrait} is there if one was asked for. */
    record Checked(
            String file,
            List<Path> inputs,
            Totals totals,
            List<Finding> findings,
            @Nullable Portrait portrait) implements FileReport {
        public long count(Severity severity) {
            return findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
        }
    }

    /** A file or folder that could not be read. */
    record Unreadable(String file, String cause) implements FileReport {}
}
