package scenelens.ui.wizard;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import scenelens.export.Outcome;
import scenelens.export.preset.CommandText;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.work.Progress;

/** What tells one wizard from another. It does not change, and the methods that take a progress run off the UI thread. */
interface Exporter {
    Setup setup();

    /** Whether the option makes a difference. Others are hidden, and reach neither the job nor the command line. */
    boolean applies(Option<?> option, Request request);

    /** Something to show at once where the preview takes long. */
    default Optional<Preview> draft(Request request, Progress progress) throws IOException {
        return Optional.empty();
    }

    Preview preview(Request request, Progress progress) throws IOException;

    /** A quick, small picture of a preset. */
    Picture thumbnail(Request request, Progress progress) throws IOException;

    Outcome export(Request request, Progress progress) throws IOException;

    /** The element to paste into HTML, for requests that draw an SVG. */
    default String inlineSvg(Request request, Progress progress) {
        throw new UsageException("only a drawing can be copied as SVG");
    }

    CommandText command(Request request);

    /** Whether the export has a pose from the window that no flags can ask for. */
    default boolean posesBeyondCommand() {
        return false;
    }

    /** What the pose's fields hold for a format, until the user changes them. */
    default Settings poseFor(Path target) {
        return setup().initial();
    }
}
