package scenelens.ui.inspector.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Subject;
import scenelens.ui.inspector.content.TableSource;
import scenelens.ui.model.Document;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Workspace;
import scenelens.work.Progress;

/**
 * The Data tab's state: which table shows, its order and its chosen rows. A selection made elsewhere picks the table
 * and the rows; one made here leaves the table as it is.
 */
public final class TableModel {
    private final Workspace workspace;
    private final ObservableValue<@Nullable Subject> subject;
    private final LatestJob arranging;
    private final LatestJob selecting;
    private final BooleanProperty active = new SimpleBooleanProperty();
    private final BooleanProperty onlySelected = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<@Nullable Sheet> sheet = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Choice> choice = new ReadOnlyObjectWrapper<>(Choice.none());
    /** The title of the table that the user last picked, which stays for as long as it can show the selection. */
    private String preferred = "";

    private boolean stale;
    private boolean publishing;

    /**
     * The chosen rows.
     *
     * @param anchor the place from which a range extends, or -1
     * @param lead the place to keep in view, or -1
     */
    record Choice(BitSet rows, int anchor, int lead) {
        static Choice none() {
            return new Choice(new BitSet(), -1, -1);
        }
    }

    /** How a click or a key changes the chosen rows. */
    enum Gesture {
        REPLACE,
        TOGGLE,
        EXTEND
    }

    private record Arranged(Sheet sheet, Choice choice) {}

    public TableModel(Workspace workspace, Jobs jobs, ObservableValue<@Nullable Subject> subject) {
        this.workspace = workspace;
        this.subject = subject;
        arranging = jobs.latest("Arranging the table");
        selecting = jobs.latest("Selecting rows");
        subject.addListener((property, before, now) -> {
            if (!publishing) {
                follow("");
            }
        });
        active.addListener((property, before, now) -> {
            if (now && stale) {
                follow("");
            }
        });
        onlySelected.addListener((property, before, now) -> rearrange(shown -> shown.source(), Sheet::sort));
    }

    /** While this is false, the model does no work. */
    public BooleanProperty activeProperty() {
        return active;
    }

    BooleanProperty onlySelectedProperty() {
        return onlySelected;
    }

    /** Null where there is no table to show. */
    ReadOnlyObjectProperty<@Nullable Sheet> sheetProperty() {
        return sheet.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Choice> choiceProperty() {
        return choice.getReadOnlyProperty();
    }

    public boolean isBusy() {
        return arranging.busyProperty().get();
    }

    /** Shows the subject's table of that title, if it has one. */
    public void suggest(String title) {
        follow(title);
    }

    /** Shows one of the tables on offer. */
    void pick(TableSource source) {
        preferred = source.title();
        rearrange(shown -> source, shown -> null);
    }

    void sort(Sheet.@Nullable Sort sort) {
        rearrange(Sheet::source, shown -> sort);
    }

    /** Chooses the row at a place, which is moved into range. */
    void choose(int place, Gesture gesture) {
        Sheet shown = sheet.get();
        if (shown == null || shown.order().count() == 0) {
            return;
        }
        int lead = Math.max(0, Math.min(place, shown.order().count() - 1));
        Choice before = choice.get();
        int anchor = gesture == Gesture.EXTEND && before.anchor() >= 0 ? before.anchor() : lead;
        BitSet rows = gesture == Gesture.TOGGLE ? (BitSet) before.rows().clone() : new BitSet();
        for (int at = Math.min(anchor, lead); at <= Math.max(anchor, lead); at++) {
            rows.flip(shown.order().row(at));
        }
        choice.set(new Choice(rows, anchor, lead));
        selecting.submit(
                progress -> rows.isEmpty()
                        ? AssetTables.scope(shown.subject().reference())
                        : shown.source().select(rows.stream().toArray()),
                reference -> publish(shown, reference));
    }

    /** Chooses the row with that index; false if it is not shown. */
    boolean goTo(int row) {
        Sheet shown = sheet.get();
        if (shown == null || row < 0 || row >= shown.source().rowCount()) {
            return false;
        }
        BitSet wanted = new BitSet();
        wanted.set(row);
        int place = shown.order().firstPlaceOf(wanted);
        if (place >= 0) {
            choose(place, Gesture.REPLACE);
        }
        return place >= 0;
    }

    private void publish(Sheet shown, Reference reference) {
        Document document = shown.subject().document();
        if (document.asset() == shown.subject().asset() && workspace.documents().contains(document)) {
            arranging.cancel();
            publishing = true;
            try {
                workspace.select(document, reference);
            } finally {
                publishing = false;
            }
        }
    }

    private void follow(String suggested) {
        selecting.cancel();
        Subject next = subject.getValue();
        stale = !active.get();
        if (next == null || stale) {
            arranging.cancel();
            show(Optional.empty());
            return;
        }
        Sheet before = sheet.get();
        String wanted = preferred;
        boolean filter = onlySelected.get();
        arranging.submit(
                progress -> {
                    List<TableSource> offered = AssetTables.of(next.asset(), next.reference(), progress);
                    return fitting(offered, next.reference(), suggested, wanted).map(source -> {
                        Sheet plain = Sheet.unsorted(next, offered, source);
                        Sheet.Sort sort = before != null && plain.hasColumnsOf(before) ? before.sort() : null;
                        return arrange(plain, source.rowsOf(next.reference()), sort, filter, before, progress);
                    });
                },
                this::show);
    }

    private void rearrange(Function<Sheet, TableSource> sourceOf, Function<Sheet, Sheet.@Nullable Sort> sortOf) {
        Sheet before = sheet.get();
        Subject now = subject.getValue();
        if (before == null || now == null || before.subject().asset() != now.asset()) {
            return;
        }
        TableSource source = sourceOf.apply(before);
        BitSet chosen = source == before.source() ? choice.get().rows() : null;
        boolean filter = onlySelected.get();
        arranging.submit(
                progress -> {
                    int[] rows = chosen == null
                            ? source.rowsOf(now.reference())
                            : chosen.stream().toArray();
                    return Optional.of(arrange(
                            Sheet.unsorted(before.subject(), before.offered(), source),
                            rows,
                            sortOf.apply(before),
                            filter,
                            before,
                            progress));
                },
                this::show);
    }

    private void show(Optional<Arranged> arranged) {
        sheet.set(arranged.map(Arranged::sheet).orElse(null));
        choice.set(arranged.map(Arranged::choice).orElseGet(Choice::none));
    }

    private static Optional<TableSource> fitting(
            List<TableSource> offered, Reference reference, String suggested, String preferred) {
        return offered.stream()
                .filter(source -> source.title().equals(suggested))
                .findFirst()
                .or(() -> offered.stream()
                        .filter(source -> source.title().equals(preferred)
                                && (reference instanceof Reference.ToShape || source.rowsOf(reference).length > 0))
                        .findFirst())
                .or(() -> offered.stream().findFirst());
    }

    /** With nothing selected in the table, the filter lets every row through. */
    private static Arranged arrange(
            Sheet plain,
            int[] selected,
            Sheet.@Nullable Sort sort,
            boolean filter,
            @Nullable Sheet before,
            Progress progress) {
        BitSet rows = new BitSet();
        Arrays.stream(selected).forEach(rows::set);
        boolean filtered = filter && selected.length > 0;
        RowOrder order = filtered ? RowOrder.only(selected) : plain.order();
        if (sort != null) {
            boolean known = !filtered
                    && before != null
                    && !before.filtered()
                    && plain.hasRowsOf(before)
                    && sort.equals(before.sort());
            order = known
                    ? Objects.requireNonNull(before).order()
                    : order.sorted(plain.columns().get(sort.column()).order(), sort.descending(), progress);
        }
        int first = order.firstPlaceOf(rows);
        return new Arranged(plain.arranged(sort, filtered, order), new Choice(rows, first, first));
    }
}
