package scenelens.ui.control;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Rectangle;
import scenelens.volume.ColorRamp;

/** Says what the colours of a ramp stand for. It is hidden until it is given something to show. */
public final class RampLegend {
    private static final int STOPS = 16;

    private final Parent root;

    @FXML
    private Label title;

    @FXML
    private Rectangle bar;

    @FXML
    private Label low;

    @FXML
    private Label high;

    @FXML
    private Label remark;

    public RampLegend(String id) {
        root = Views.load("ramp-legend", this);
        root.setId(id);
        remark.managedProperty().bind(remark.textProperty().isNotEmpty());
    }

    public Parent root() {
        return root;
    }

    public void show(String name, ColorRamp ramp, String lowText, String highText, String remarkText) {
        title.setText(name);
        low.setText(lowText);
        high.setText(highText);
        remark.setText(remarkText);
        List<Stop> stops = IntStream.rangeClosed(0, STOPS)
                .mapToDouble(stop -> (double) stop / STOPS)
                .mapToObj(at -> new Stop(at, Color.web(String.format(Locale.ROOT, "#%06x", ramp.argb(at) & 0xFFFFFF))))
                .toList();
        bar.setFill(new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops));
        root.setVisible(true);
    }

    public void hide() {
        root.setVisible(false);
    }
}
