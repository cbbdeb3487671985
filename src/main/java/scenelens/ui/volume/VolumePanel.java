package scenelens.ui.volume;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.ui.control.HistogramView;
import scenelens.ui.model.Workspace;
import scenelens.util.Words;
import scenelens.volume.DomainPose;
import scenelens.volume.GridField;
import scenelens.volume.Histogram;
import scenelens.volume.Slot;
import scenelens.volume.ValueRange;

/** The Volume tab: the domain's slots and place, how it is shown, and the inspected grid's histogram. */
final class VolumePanel {
    private static final int BINS_PER_BAR = 8;

    private final VolumeControls form;
    private final Workspace workspace;
    private final HistogramView histogram = new HistogramView("grid-histogram", "Values", this::showSurfaceAt);
    private @Nullable Histogram shownHistogram;

    @FXML
    private SegmentedButton displays;

    @FXML
    private SegmentedButton overlays;

    @FXML
    private TextField move;

    @FXML
    private TextField turn;

    @FXML
    private TextField scale;

    @FXML
    private ToggleButton oneRange;

    @FXML
    private Pane slots;

    @FXML
    private Pane fields;

    @FXML
    private Pane grid;

    VolumePanel(VolumeModel model, Workspace workspace) {
        form = new VolumeControls(model);
        this.workspace = workspace;
    }

    @FXML
    void initialize() {
        addDisplays();
        addOverlays();
        addPose();
        Arrays.stream(Slot.values()).map(this::slot).forEach(slots.getChildren()::add);
        grid.getChildren()
                .addAll(
                        form.choice(
                                "inspected-grid",
                                "Grid to inspect",
                                state -> names(state, state.domain().fields()),
                                state -> state.domain().fields().indexOf(state.field()),
                                (state, index) ->
                                        state.inspect(state.domain().fields().get(index))),
                        histogram.root());
        form.onRead(this::showHistogram);
        form.onRead(state -> {
            oneRange.setSelected(state.oneRange.get());
            oneRange.setVisible(state.isInSequence());
        });
        form.read();
    }

    @FXML
    void shareRanges() {
        form.write(state -> state.oneRange.set(oneRange.isSelected()));
    }

    @FXML
    void reset() {
        form.write(VolumeState::reset);
    }

    private void addDisplays() {
        displays.setToggleGroup(null);
        Map<Display, List<Node>> controls = new EnumMap<>(Display.class);
        for (Display display : Display.values()) {
            controls.put(display, new DisplayFields(form).of(display));
            displays.getButtons()
                    .add(form.toggle(
                            "volume-" + display.name().toLowerCase(Locale.ROOT),
                            display.title,
                            display.help,
                            state -> state.display.get() == display,
                            (state, on) -> state.display.set(display)));
        }
        form.onRead(state -> {
            List<Node> wanted = Objects.requireNonNull(controls.get(state.display.get()));
            if (!wanted.equals(fields.getChildren())) {
                fields.getChildren().setAll(wanted);
            }
        });
    }

    private void addOverlays() {
        overlays.setToggleGroup(null);
        for (Overlay overlay : Overlay.values()) {
            ToggleButton button = form.toggle(
                    "volume-" + overlay.name().toLowerCase(Locale.ROOT),
                    overlay.title,
                    overlay.help,
                    state -> state.overlays.contains(overlay),
                    (state, on) -> {
                        if (!state.overlays.remove(overlay)) {
                            state.overlays.add(overlay);
                        }
                    });
            form.onRead(state -> button.setDisable(
                    overlay == Overlay.ARROWS && !state.domain().holds(Slot.VELOCITY)));
            overlays.getButtons().add(button);
        }
    }

    private void addPose() {
        Map<TextField, Function<DomainPose, Vector3dc>> parts =
                Map.of(move, DomainPose::move, turn, DomainPose::turn, scale, DomainPose::scale);
        parts.forEach((text, part) -> {
            text.setOnAction(event -> place());
            text.focusedProperty().addListener((property, before, focused) -> place());
            form.onRead(state -> {
                if (!text.isFocused()) {
                    text.setText(new ValueType.Vector().format(part.apply(state.pose())));
                }
            });
        });
    }

    private void place() {
        try {
            DomainPose pose = DomainPose.parse(move.getText(), turn.getText(), scale.getText());
            form.write(state -> state.place(pose));
        } catch (UsageException e) {
            workspace.statusProperty().set(e.getMessage());
        }
        form.read();
    }

    private Node slot(Slot slot) {
        Function<VolumeState, List<GridField>> fitting =
                state -> state.domain().fields().stream().filter(slot::fits).toList();
        return form.choice(
                "slot-" + slot.gridName(),
                slot.title(),
                state -> Stream.concat(Stream.of("(none)"), names(state, fitting.apply(state)).stream())
                        .toList(),
                state -> 1 + fitting.apply(state).indexOf(state.domain().get(slot)),
                (state, index) -> state.fill(
                        slot, index == 0 ? null : fitting.apply(state).get(index - 1)));
    }

    private static List<String> names(VolumeState state, List<GridField> fields) {
        return fields.stream()
                .map(field -> state.domain().uniqueName(field) + (field.isJoined() ? " (joined)" : ""))
                .toList();
    }

    private void showHistogram(VolumeState state) {
        VolumeState.Inspected inspected = state.inspected();
        Histogram next = inspected == null ? null : inspected.histogram();
        if (next != shownHistogram) {
            shownHistogram = next;
            histogram.show(next == null ? HistogramView.Bars.NONE : bars(next));
        }
    }

    private void showSurfaceAt(int bar) {
        Histogram values = shownHistogram;
        if (values != null) {
            form.write(state -> {
                state.tunedIso.set(values.range().at((bar + 0.5) * BINS_PER_BAR / Histogram.BINS));
                state.display.set(Display.SURFACE);
            });
        }
    }

    private static HistogramView.Bars bars(Histogram values) {
        long[] counts = new long[Histogram.BINS / BINS_PER_BAR];
        for (int bin = 0; bin < Histogram.BINS; bin++) {
            counts[bin / BINS_PER_BAR] += values.count(bin);
        }
        ValueRange range = values.range();
        return new HistogramView.Bars(
                counts,
                Words.rough(range.low()),
                Words.rough(range.high()),
                bar -> Words.grouped(counts[bar]) + " from " + Words.rough(range.at((double) bar / counts.length)));
    }
}
