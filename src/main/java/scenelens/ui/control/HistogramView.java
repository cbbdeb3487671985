package scenelens.ui.control;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Bars that can be chosen by a click or the arrow keys. Heights follow the square root, so that rare values show. */
public final class HistogramView {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final double LEAST_HEIGHT_PX = 2;

    private final Parent root;
    private final IntConsumer onChoice;
    private Bars shown = Bars.NONE;
    private int chosen = -1;

    @FXML
    private Label title;

    @FXML
    private Label detail;

    @FXML
    private HBox bars;

    @FXML
    private Label low;

    @FXML
    private Label high;

    /**
     * What to show.
     *
     * @param describe a bar's range and count in words
     */
    public record Bars(long[] counts, String low, String high, IntFunction<String> describe) {
        public static final Bars NONE = new Bars(new long[0], "", "", bar -> "");
    }

    /** The id becomes that of the node that holds the bars. */
    public HistogramView(String id, String name, IntConsumer onChoice) {
        this.onChoice = onChoice;
        root = Views.load("histogram", this);
        title.setText(name);
        bars.setId(id);
        bars.setAccessibleText(name + " histogram");
        HBox.setHgrow(root, Priority.ALWAYS);
        VBox.setVgrow(root, Priority.ALWAYS);
    }

    public Parent root() {
        return root;
    }

    public void show(Bars next) {
        shown = next;
        low.setText(next.low);
        high.setText(next.high);
        long most = Math.max(1, Arrays.stream(next.counts).max().orElse(0));
        bars.getChildren()
                .setAll(IntStream.range(0, next.counts.length)
                        .mapToObj(bar -> column(bar, most))
                        .toList());
        mark(-1);
    }

    /** Shows a bar as the chosen one, or none for -1. */
    public void mark(int bar) {
        chosen = bar;
        for (int i = 0; i < bars.getChildren().size(); i++) {
            bars.getChildren().get(i).pseudoClassStateChanged(CHOSEN, i == bar);
        }
        describe(bar);
    }

    private Node column(int bar, long most) {
        Region fill = new Region();
        fill.getStyleClass().add("fill");
        StackPane column = new StackPane(fill);
        column.getStyleClass().add("column");
        HBox.setHgrow(column, Priority.ALWAYS);
        double share = Math.sqrt((double) shown.counts[bar] / most);
        fill.maxHeightProperty()
                .bind(Bindings.max(
                        share > 0 ? LEAST_HEIGHT_PX : 0, column.heightProperty().multiply(share)));
        column.setOnMouseEntered(event -> describe(bar));
        column.setOnMouseExited(event -> describe(chosen));
        column.setOnMousePressed(event -> {
            // A tab pane takes the focus when a press reaches it.
            event.consume();
            bars.requestFocus();
            choose(bar);
        });
        return column;
    }

    @FXML
    void press(KeyEvent event) {
        int step = event.getCode() == KeyCode.RIGHT ? 1 : event.getCode() == KeyCode.LEFT ? -1 : 0;
        if (step != 0) {
            event.consume();
            IntStream.iterate(chosen + step, bar -> bar >= 0 && bar < shown.counts.length, bar -> bar + step)
                    .filter(bar -> shown.counts[bar] > 0)
                    .findFirst()
                    .ifPresent(this::choose);
        }
    }

    private void choose(int bar) {
        onChoice.accept(bar);
        mark(bar);
    }

    private void describe(int bar) {
        detail.setText(bar < 0 ? "" : shown.describe.apply(bar));
    }
}
