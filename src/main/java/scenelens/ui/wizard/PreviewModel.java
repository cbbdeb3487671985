package scenelens.ui.wizard;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;

/** Follows a form off the UI thread. Only the newest request is answered. */
final class PreviewModel {
    private final Exporter exporter;
    private final LatestJob runner;
    private final ReadOnlyObjectWrapper<@Nullable Preview> preview = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(Status.WORKING);
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");
    private @Nullable Request asked;

    /** How the preview stands to the form. */
    enum Status {
        /** It shows earlier settings, and the new ones are being worked on. */
        WORKING,
        DRAFT,
        CURRENT,
        /** It shows earlier settings, because the new ones cannot be used. */
        FAILED
    }

    PreviewModel(Exporter exporter, ExportForm form, Jobs jobs) {
        this.exporter = exporter;
        runner = jobs.latest("Drawing the preview");
        form.stateProperty().addListener((property, before, now) -> follow(now));
        follow(form.stateProperty().get());
    }

    ReadOnlyObjectProperty<@Nullable Preview> previewProperty() {
        return preview.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Status> statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** Why the settings cannot be used; empty unless the status is {@code FAILED}. */
    ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    /** Drops the work under way, until {@link #follow} is called again. */
    void pause() {
        runner.cancel();
        if (status.get() != Status.CURRENT) {
            asked = null;
        }
    }

    void follow(ExportForm.State state) {
        Request request = state.request();
        if (state.settingsFault().isPresent()) {
            runner.cancel();
            asked = null;
            fail(state.settingsFault().orElseThrow());
        } else if (asked == null || !looksAlike(asked, request)) {
            asked = request;
            problem.set("");
            status.set(Status.WORKING);
            runner.submit(progress -> exporter.draft(request, progress), draft -> refine(request, draft), this::failed);
        }
    }

    /** Other formats write their own name into their files, or name further files after it. */
    private static boolean looksAlike(Request one, Request other) {
        return one.equals(other) || (one.settings().equals(other.settings()) && one.isDrawing() && other.isDrawing());
    }

    private void refine(Request request, Optional<Preview> draft) {
        draft.ifPresent(quick -> show(quick, Status.DRAFT));
        runner.submit(
                progress -> exporter.preview(request, progress), full -> show(full, Status.CURRENT), this::failed);
    }

    private void show(Preview shown, Status now) {
        preview.set(shown);
        status.set(now);
    }

    private void failed(Throwable failure) {
        fail(FileException.explain(failure));
    }

    private void fail(String why) {
        problem.set(why);
        status.set(Status.FAILED);
    }
}
