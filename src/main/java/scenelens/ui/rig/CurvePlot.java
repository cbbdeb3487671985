package scenelens.ui.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.scene.rig.Clip;
import scenelens.scene.rig.Track;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.RigNames;
import scenelens.ui.model.References;
import scenelens.util.Words;

/** A curve for each component of a track over the length of its clip, with its keys and the time shown. */
public final class CurvePlot {
    private static final int MAX_CURVES = 16;
    private static final int MAX_CHOSEN = 500;
    private static final int COLORS = 6;
    private static final double KEY_PX = 2;
    private static final double CHOSEN_KEY_PX = 4.5;

    private final Parent root;
    private @Nullable Shown shown;
    private @Nullable Double time;

    @FXML
    private Node chart;

    @FXML
    private Node empty;

    @FXML
    private Label title;

    @FXML
    private Pane legend;

    @FXML
    private Pane area;

    @FXML
    private Group curves;

    @FXML
    private Line now;

    @FXML
    private Label high;

    @FXML
    private Label low;

    @FXML
    private Label start;

    @FXML
    private Label end;

    private record Shown(Track track, Reference.Indices chosen, List<String> names, Curves curves) {}

    /** A click or a drag passes its time to {@code onTime}. */
    CurvePlot(DoubleConsumer onTime) {
        root = Views.load("curve-plot", this);
        empty.visibleProperty().bind(chart.visibleProperty().not());
        now.endYProperty().bind(area.heightProperty());
        area.widthProperty().addListener((property, before, after) -> draw());
        area.heightProperty().addListener((property, before, after) -> draw());
        EventHandler<MouseEvent> scrub = event -> {
            if (shown != null) {
                double share = Math.max(0, Math.min(1, event.getX() / area.getWidth()));
                onTime.accept(shown.curves.start() + share * (shown.curves.end() - shown.curves.start()));
            }
        };
        area.setOnMousePressed(scrub);
        area.setOnMouseDragged(scrub);
    }

    Parent root() {
        return root;
    }

    ObservableValue<Boolean> pressedProperty() {
        return area.pressedProperty();
    }

    void clear() {
        shown = null;
        chart.setVisible(false);
    }

    /** Costs nothing if that is shown already. */
    void show(Asset asset, Reference.ToTrack to, int[] chosenKeys) {
        Track track = References.trackIn(asset, to);
        Reference.Indices chosen = new Reference.Indices(chosenKeys);
        if (shown != null && shown.track.equals(track) && shown.chosen.equals(chosen)) {
            return;
        }
        Clip clip = Moment.clips(asset).get(to.clip());
        Curves sampled = Curves.of(track, clip.start(), clip.end());
        List<String> names =
                RigNames.components(asset, track).stream().limit(MAX_CURVES).toList();
        shown = new Shown(track, chosen, names, sampled);
        title.setText(RigNames.clip(asset, to.clip()) + ": " + RigNames.of(track)
                + (names.size() < track.width() ? ", the first " + names.size() + " of " + track.width() : ""));
        legend.getChildren()
                .setAll(IntStream.range(0, names.size())
                        .mapToObj(c -> Views.label(names.get(c), colorClass(c)))
                        .toList());
        high.setText(Words.rough(sampled.high()));
        low.setText(Words.rough(sampled.low()));
        start.setText(Words.rough(sampled.start()) + " s");
        end.setText(Words.rough(sampled.end()) + " s");
        chart.setVisible(true);
        draw();
    }

    /** Marks a time and gives the values there; null for none. */
    void mark(@Nullable Double newTime) {
        time = newTime;
        now.setVisible(newTime != null);
        if (shown != null) {
            now.setTranslateX(newTime == null ? 0 : shown.curves.across(newTime) * area.getWidth());
            double[] values = newTime == null ? null : shown.track.sample(newTime);
            for (int c = 0; c < shown.names.size(); c++) {
                ((Label) legend.getChildren().get(c))
                        .setText(shown.names.get(c)
                                + (values == null ? "" : String.format(Locale.ROOT, " %.3f", values[c])));
            }
        }
    }

    private static String colorClass(int component) {
        return "component-" + component % COLORS;
    }

    private void draw() {
        Shown content = shown;
        if (content != null) {
            curves.getChildren()
                    .setAll(IntStream.range(0, content.names.size())
                            .mapToObj(c -> curve(content, c))
                            .toList());
            mark(time);
        }
    }

    /** It has a gap where a value is not finite. */
    private Path curve(Shown content, int component) {
        Curves sampled = content.curves;
        List<PathElement> elements = new ArrayList<>();
        boolean down = false;
        for (int i = 0; i < sampled.times().size(); i++) {
            double x = sampled.across(sampled.times().get(i)) * area.getWidth();
            double value = sampled.samples().get(i)[component];
            double y = sampled.down(value) * area.getHeight();
            if (Double.isFinite(value)) {
                elements.add(down ? new LineTo(x, y) : new MoveTo(x, y));
            }
            down = Double.isFinite(value);
        }
        IntStream.range(0, Curves.marked(content.track))
                .forEach(key -> elements.addAll(diamond(content, key, component, KEY_PX)));
        Arrays.stream(content.chosen.values())
                .limit(MAX_CHOSEN)
                .forEach(key -> elements.addAll(diamond(content, key, component, CHOSEN_KEY_PX)));
        Path path = new Path(elements);
        path.getStyleClass().addAll("curve", colorClass(component));
        return path;
    }

    private List<PathElement> diamond(Shown content, int key, int component, double sizePx) {
        double x = content.curves.across(content.track.time(key)) * area.getWidth();
        double y = content.curves.down(content.track.value(key, component)) * area.getHeight();
        return Double.isNaN(x + y)
                ? List.of()
                : List.of(
                        new MoveTo(x - sizePx, y),
                        new LineTo(x, y - sizePx),
                        new LineTo(x + sizePx, y),
                        new LineTo(x, y + sizePx),
                        new ClosePath());
    }
}
