package scenelens.ui.findings;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import scenelens.check.Checker;
import scenelens.scene.Location;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.ActiveConfig;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.SourceRequests;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;

/** The findings of all open files, the one that is chosen, and the element of it that is selected. */
final class FindingsModel {
    private static final int ALL = -1;

    private final Workspace workspace;
    private final BackgroundChecks checks;
    private final LatestJob locating;
    private final ObservableList<FindingRow> rows = FXCollections.observableArrayList();
    private final Map<Severity, BooleanProperty> shown = new EnumMap<>(Severity.class);
    private final ObservableMap<Severity, Long> counts = FXCollections.observableHashMap();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper("Findings");
    private final ReadOnlyObjectWrapper<@Nullable FindingRow> chosen = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper position = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<@Nullable Location> place = new ReadOnlyObjectWrapper<>();
    private Occurrences occurrences = new Occurrences(null);
    private int index = ALL;

    FindingsModel(Workspace workspace, Jobs jobs) {
        this.workspace = workspace;
        checks = new BackgroundChecks(jobs, ActiveConfig.of(workspace));
        locating = jobs.latest("Finding the line");
        for (Severity severity : Severity.values()) {
            BooleanProperty on = new SimpleBooleanProperty(severity.needsAction());
            on.addListener((property, before, after) -> refresh());
            shown.put(severity, on);
        }
        workspace.documents().addListener((ListChangeListener<Document>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(checks::remove);
                change.getAddedSubList().forEach(this::watch);
            }
            refresh();
        });
        refresh();
    }

    /** Worst first, without the severities that are switched off, as notes are at first. */
    ObservableList<FindingRow> rows() {
        return rows;
    }

    BooleanProperty shownProperty(Severity severity) {
        return Objects.requireNonNull(shown.get(severity));
    }

    /** The number of findings of each severity, shown or not. */
    ObservableMap<Severity, Long> counts() {
        return counts;
    }

    ObservableValue<ActiveConfig> config() {
        return ActiveConfig.of(workspace);
    }

    BackgroundChecks checks() {
        return checks;
    }

    ReadOnlyStringProperty titleProperty() {
        return title.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<@Nullable FindingRow> chosenProperty() {
        return chosen.getReadOnlyProperty();
    }

    /** "All 47", "3 of 47", or nothing where the finding names no elements. */
    ReadOnlyStringProperty positionProperty() {
        return position.getReadOnlyProperty();
    }

    /** Where in the file the selected element is. */
    ReadOnlyObjectProperty<@Nullable Location> placeProperty() {
        return place.getReadOnlyProperty();
    }

    void withChosen(Consumer<FindingRow> action) {
        FindingRow row = chosen.get();
        if (row != null) {
            action.accept(row);
        }
    }

    /** Makes a finding the chosen one, and selects and frames all of its elements. */
    void choose(FindingRow row) {
        hold(row);
        showAll();
    }

    void showAll() {
        withChosen(row -> {
            moveTo(ALL);
            locating.cancel();
            select(row, row.finding().subject());
            goTo(row, row.finding().location());
        });
    }

    /** Selects the next element, or with -1 the previous one, wrapping round. */
    void step(int direction) {
        FindingRow row = chosen.get();
        if (row == null || occurrences.count() == 0) {
            return;
        }
        // From all elements, forward goes to the first and back to the last.
        moveTo(Math.floorMod(index == ALL ? Math.min(direction, 0) : index + direction, occurrences.count()));
        Reference element = occurrences.get(index);
        Asset asset = row.document().asset();
        select(row, element);
        locating.submit(
                progress -> Optional.ofNullable(Checker.locate(asset, element)),
                found -> goTo(row, found.orElse(null)));
    }

    void revealLine() {
        withChosen(row -> request(row, true));
    }

    private void watch(Document document) {
        document.findings().addListener((ListChangeListener<Finding>) change -> refresh());
        checks.add(document);
    }

    private void refresh() {
        List<FindingRow> all = workspace.documents().stream()
                .flatMap(document -> document.findings().stream().map(finding -> new FindingRow(document, finding)))
                .sorted(Comparator.comparing(FindingRow::finding, Checker.ORDER))
                .toList();
        for (Severity severity : Severity.values()) {
            counts.put(
                    severity,
                    all.stream()
                            .filter(row -> row.finding().severity() == severity)
                            .count());
        }
        long pressing = all.stream()
                .filter(row -> row.finding().severity().needsAction())
                .count();
        title.set(pressing == 0 ? "Findings" : "Findings (" + Words.grouped(pressing) + ")");
        rows.setAll(all.stream()
                .filter(row -> shownProperty(row.finding().severity()).get())
                .toList());
        if (!rows.contains(chosen.get())) {
            hold(null);
        }
    }

    private void hold(@Nullable FindingRow row) {
        locating.cancel();
        occurrences = new Occurrences(row == null ? null : row.finding().subject());
        place.set(null);
        moveTo(ALL);
        chosen.set(row);
    }

    private void moveTo(int element) {
        index = element;
        int count = occurrences.count();
        String which = element == ALL && count > 1 ? "All " : Words.grouped(Math.max(0, element) + 1) + " of ";
        position.set(count == 0 ? "" : which + Words.grouped(count));
    }

    private void select(FindingRow row, @Nullable Reference reference) {
        if (reference != null) {
            workspace.select(row.document(), reference);
            workspace.revealSelection();
        }
    }

    private void goTo(FindingRow row, @Nullable Location location) {
        place.set(location);
        request(row, false);
    }

    private void request(FindingRow row, boolean toFront) {
        Location location = place.get();
        if (location != null && location.line() > 0) {
            SourceRequests.of(workspace).show(new SourceRequests.Request(row.document(), location, toFront));
        }
    }
}
