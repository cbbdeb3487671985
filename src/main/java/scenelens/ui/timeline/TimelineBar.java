package scenelens.ui.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import scenelens.ui.control.CommandControls;
import scenelens.ui.model.Command;
import scenelens.ui.viewport.Viewport;
import scenelens.util.Words;

/** The controls of the timeline. */
final class TimelineBar {
    private static final double MARK_PX = 4;

    private final TimelineModel model;
    private final List<Command> commands;

    /** True while the controls are being set from the model. */
    private boolean showing;

    @FXML
    private Pane buttons;

    @FXML
    private ComboBox<TimeSource> clips;

    @FXML
    private Slider slider;

    @FXML
    private Pane markStrip;

    @FXML
    private Path marks;

    @FXML
    private Label position;

    @FXML
    private Label rate;

    @FXML
    private ComboBox<Speed> speeds;

    private record Speed(double factor) {
        @Override
        public String toString() {
            return Words.number(factor) + "×";
        }
    }

    TimelineBar(TimelineModel model, List<Command> commands) {
        this.model = model;
        this.commands = commands;
    }

    @FXML
    void initialize() {
        commands.stream().map(CommandControls::button).forEach(buttons.getChildren()::add);
        DoubleStream.of(0.1, 0.25, 0.5, 1, 2, 4).mapToObj(Speed::new).forEach(speeds.getItems()::add);
        speeds.setValue(new Speed(model.speed.get()));
        speeds.valueProperty().addListener((property, before, speed) -> model.speed.set(speed.factor));
        clips.valueProperty().addListener((property, before, source) -> {
            if (!showing && source != null) {
                model.choose(source);
            }
        });
        slider.valueProperty().addListener((property, before, time) -> {
            if (!showing) {
                model.seek(time.doubleValue());
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> model.scrubbing.set(true));
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> model.scrubbing.set(false));
        slider.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        rate.textProperty()
                .bind(model.framesPerSecond.map(fps -> fps.doubleValue() > 0
                        ? String.format(
                                Locale.ROOT, fps.doubleValue() < 10 ? "%.1f fps" : "%.0f fps", fps.doubleValue())
                        : ""));
        Viewport.onChange(this::showSource, model.sources, model.chosen);
        Viewport.onChange(this::showTime, model.time);
        Viewport.onChange(this::showMarks, markStrip.widthProperty());
        showSource();
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> model.step(false);
            case RIGHT -> model.step(true);
            case SPACE -> model.playing.set(!model.playing.get());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void showSource() {
        showing = true;
        if (!clips.getItems().equals(model.sources.get())) {
            clips.getItems().setAll(model.sources.get());
        }
        clips.setValue(model.chosen.get());
        slider.setMin(model.timed().start());
        slider.setMax(model.timed().end());
        showTime();
        showMarks();
    }

    private void showTime() {
        showing = true;
        slider.setValue(model.time.get());
        position.setText(model.chosen.get().describe(model.time.get()));
        showing = false;
    }

    private void showMarks() {
        TimeSource source = model.timed();
        double left = markStrip.getInsets().getLeft();
        double width = markStrip.getWidth() - left - markStrip.getInsets().getRight();
        List<PathElement> strokes = new ArrayList<>();
        for (double time : source.end() > source.start() ? source.marks() : List.<Double>of()) {
            double x = Math.floor(left + width * (time - source.start()) / (source.end() - source.start())) + 0.5;
            strokes.add(new MoveTo(x, 0));
            strokes.add(new LineTo(x, MARK_PX));
        }
        marks.getElements().setAll(strokes);
    }
}
