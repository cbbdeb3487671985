package scenelens.ui.compare;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import scenelens.check.diff.Change;
import scenelens.check.diff.Diff;
import scenelens.check.diff.Movement;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.geometry.pose.Moment;
import scenelens.option.Settings;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.ui.model.Document;
import scenelens.ui.model.Host;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Selection;
import scenelens.ui.model.Workspace;
import scenelens.ui.viewport.SecondView;
import scenelens.util.Words;
import scenelens.work.Lazy;
import scenelens.work.Unreported;

/** The open file against another version of it, which the second view shows. */
final class CompareModel {
    /** Whether the open file is the earlier of the two. */
    final BooleanProperty swapped = new SimpleBooleanProperty();

    final BooleanProperty colorsMovement = new SimpleBooleanProperty(true);

    private final Host host;
    private final Workspace workspace;
    private final Lazy<SecondView> view = new Lazy<>();
    private final LatestJob reading;
    private final LatestJob comparing;
    private final ReadOnlyObjectWrapper<@Nullable Versions> versions = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Result> result = new ReadOnlyObjectWrapper<>();

    record Versions(Document open, Document other) {}

    record Result(List<Change> changes, Movement movement) {
        /** The shapes that only the earlier version has, or only the later. */
        Set<ShapePath> unpaired(boolean earlier) {
            return changes.stream()
                    .filter(change -> change.kind() == (earlier ? Change.Kind.SHAPE_REMOVED : Change.Kind.SHAPE_ADDED))
                    .flatMap(change -> Stream.ofNullable(earlier ? change.inOld() : change.inNew()))
                    .map(shape -> ((Reference.ToShape) shape).path())
                    .collect(Collectors.toSet());
        }
    }

    CompareModel(Host host) {
        this.host = host;
        workspace = host.workspace();
        reading = host.jobs().latest("Reading the other version");
        comparing = host.jobs().latest("Comparing");
        workspace.onSceneChanged(() -> {
            Versions both = versions.get();
            if (both != null && !workspace.documents().contains(both.open)) {
                close();
            }
        });
        workspace.onPoseChanged(this::followPose);
        versions.flatMap(both -> both.open.assetProperty()).addListener((property, before, now) -> compare());
        swapped.addListener((property, before, now) -> compare());
        colorsMovement.addListener((property, before, now) -> mark());
    }

    ReadOnlyObjectProperty<@Nullable Versions> versionsProperty() {
        return versions.getReadOnlyProperty();
    }

    /** Null while the two are being compared. */
    ReadOnlyObjectProperty<@Nullable Result> resultProperty() {
        return result.getReadOnlyProperty();
    }

    BooleanExpression busyProperty() {
        return reading.busyProperty().or(comparing.busyProperty());
    }

    /** The earlier version, or the later one. */
    Document version(Versions both, boolean earlier) {
        return earlier == swapped.get() ? both.open : both.other;
    }

    void choose() {
        host.dialogs().chooseScenes("Compare With").stream().limit(1).forEach(this::compareWith);
    }

    void compareWith(Path file) {
        Document open = Objects.requireNonNull(workspace.current());
        Charset encoding = host.encoding();
        // The user allowed outside buffers for the open file, and not for this one.
        Settings options = open.readOptions().with(Formats.OUTSIDE_BUFFERS, null);
        reading.submit(
                progress -> Formats.read(Formats.context(file, encoding, options, progress)),
                asset -> {
                    if (workspace.documents().contains(open)) {
                        begin(new Versions(open, new Document(asset, encoding)));
                    }
                },
                failure -> host.dialogs()
                        .notify(Severity.ERROR, "Cannot read " + file.getFileName(), FileException.explain(failure)));
    }

    void close() {
        if (versions.get() != null) {
            versions.set(null);
            view().show(null);
            host.setBesideCentre(null);
        }
    }

    /** Selects what a change is about, in both views. */
    void select(Change change) {
        Versions both = versions.get();
        if (both != null) {
            boolean inOpen = select(workspace, both.open, swapped.get() ? change.inOld() : change.inNew());
            boolean inOther = select(view().workspace(), both.other, swapped.get() ? change.inNew() : change.inOld());
            if (inOpen || inOther) {
                (inOpen ? workspace : view().workspace()).revealSelection();
            }
        }
    }

    private static boolean select(Workspace in, Document document, @Nullable Reference subject) {
        in.select(subject == null ? null : new Selection(document, subject));
        return subject != null;
    }

    private SecondView view() {
        return view.get(() -> new SecondView(host));
    }

    private void begin(Versions both) {
        versions.set(null);
        swapped.set(false);
        view().show(both.other);
        host.setBesideCentre(view().root());
        versions.set(both);
        followPose();
    }

    private void compare() {
        Versions both = versions.get();
        comparing.cancel();
        result.set(null);
        mark();
        if (both != null) {
            Asset before = version(both, true).asset();
            Asset after = version(both, false).asset();
            comparing.submit(
                    progress -> {
                        List<Change> changes = Diff.between(before, after, progress);
                        return new Result(changes, Movement.of(before, after, changes, new Unreported(progress)));
                    },
                    found -> {
                        result.set(found);
                        mark();
                    });
        }
    }

    private void mark() {
        Versions both = versions.get();
        mark(workspace, both == null ? null : both.open, swapped.get());
        if (both != null) {
            mark(view().workspace(), both.other, !swapped.get());
        }
    }

    private void mark(Workspace in, @Nullable Document document, boolean earlier) {
        VersionMarks marks = VersionMarks.of(in);
        Result found = result.get();
        marks.caption.set(
                document == null ? "" : (earlier ? "Earlier: " : "Later: ") + Words.printable(document.name()));
        marks.distances.set(
                document == null || found == null || !colorsMovement.get() || found.movement.farthest() == 0
                        ? null
                        : new VersionMarks.Distances(
                                document,
                                earlier ? found.movement.inOld() : found.movement.inNew(),
                                found.unpaired(earlier),
                                found.movement.farthest()));
    }

    /** The other version plays its clip of the same number. */
    private void followPose() {
        Versions both = versions.get();
        if (both != null) {
            Moment moment = both.open.momentProperty().get();
            boolean hasClip = moment.clip() < Moment.clips(both.other.asset()).size();
            both.other.movingProperty().set(both.open.movingProperty().get());
            both.other
                    .momentProperty()
                    .set(new Moment(
                            hasClip ? moment.clip() : 0, hasClip ? moment.time() : null, moment.bind(), Map.of()));
        }
    }
}
