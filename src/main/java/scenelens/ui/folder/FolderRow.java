package scenelens.ui.folder;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import scenelens.check.Budget;
import scenelens.check.Spending;
import scenelens.export.report.FileReport;
import scenelens.export.report.Portrait;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Severity;
import scenelens.ui.wizard.Picture;
import scenelens.util.Words;

/**
 * One file of the folder.
 *
 * @param below the way from the folder to the one that the file lies in; empty if that is the same
 */
record FolderRow(
        String name,
        String below,
        FileReport report,
        @Nullable Image thumbnail) {
    /** Twice what the table shows, for dense screens. */
    private static final int THUMBNAIL_PX = 128;

    /** Draws the thumbnail, so keep it off the UI thread. */
    static FolderRow of(Path folder, FileReport report) {
        String drawing = portrait(report).map(Portrait::drawing).orElse(null);
        Path way = folder.relativize(Path.of(report.file()));
        return new FolderRow(
                Words.printable(String.valueOf(way.getFileName())),
                Words.printable(Objects.toString(way.getParent(), "")),
                report,
                drawing == null ? null : Picture.ofSvg(drawing).image(THUMBNAIL_PX));
    }

    private static Optional<Portrait> portrait(FileReport report) {
        return report instanceof FileReport.Checked checked
                ? Optional.ofNullable(checked.portrait())
                : Optional.empty();
    }

    boolean isOf(Path file) {
        return Path.of(report.file())
                .toAbsolutePath()
                .normalize()
                .equals(file.toAbsolutePath().normalize());
    }

    boolean needsAction() {
        return count(Severity.ERROR) + count(Severity.WARNING) > 0;
    }

    Optional<Spending> spending(Budget budget) {
        return portrait(report)
                .filter(portrait -> !portrait.costs().isEmpty())
                .map(portrait -> portrait.spending(budget));
    }

    /** A file that cannot be read has one error. */
    long count(Severity severity) {
        return report instanceof FileReport.Checked checked
                ? checked.count(severity)
                : severity == Severity.ERROR ? 1 : 0;
    }

    /** The worst finding that needs action, or why the file cannot be read; empty if all is well. */
    String worst() {
        return report instanceof FileReport.Checked checked
                ? checked.findings().stream()
                        .filter(finding -> finding.severity().needsAction())
                        .map(Finding::message)
                        .findFirst()
                        .orElse("")
                : "Cannot be read: " + ((FileReport.Unreadable) report).cause();
    }
}
