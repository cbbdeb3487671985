package scenelens.ui.viewport;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.joml.Vector3d;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Legend;
import scenelens.ui.viewport.display.Shading;

/** The layout of the viewport: the picture, and the notes, legend and controls that lie over it. */
final class ViewportPane {
    private final Region root;
    private final ObjectProperty<List<Color>> colors = new SimpleObjectProperty<>(List.of());

    @FXML
    private Pane surface;

    @FXML
    private Pane imageLayer;

    @FXML
    private Pane sketchLayer;

    @FXML
    private Pane swatches;

    @FXML
    private Pane gizmo;

    @FXML
    private Pane handleLayer;

    @FXML
    private Pane notes;

    @FXML
    private Pane cards;

    @FXML
    private Pane corner;

    @FXML
    private Pane legend;

    @FXML
    private Label gridStep;

    @FXML
    private Label unavailable;

    @FXML
    private Pane measureBar;

    @FXML
    private Pane clipBar;

    @FXML
    private Slider clipSlider;

    ViewportPane(ViewOptions options) {
        root = (Region) Views.load("viewport", this);
        Rectangle frame = new Rectangle();
        frame.widthProperty().bind(root.widthProperty());
        frame.heightProperty().bind(root.heightProperty());
        imageLayer.setClip(frame);
        // Materials cannot be styled, so each colour is read from a shape that can.
        for (Viewport.Ink ink : Viewport.Ink.values()) {
            Rectangle swatch = new Rectangle();
            swatch.getStyleClass().add("ink-" + ink.name().toLowerCase(Locale.ROOT));
            swatches.getChildren().add(swatch);
            // A restyling passes through defaults, one shape at a time, so only its end is read.
            swatch.fillProperty().addListener((property, before, after) -> Platform.runLater(this::readColors));
        }
        readColors();
        fillClipBar(options);
        fillMeasureBar(options);
    }

    Region root() {
        return root;
    }

    /** In place of the theme's. Bound, as a stylesheet would otherwise set it again. */
    void setBackground(Color color) {
        root.backgroundProperty().bind(new SimpleObjectProperty<>(Background.fill(color)));
    }

    /** Takes a fixed size, and leaves out all that lies over the picture. */
    void showAlone(double width, double height) {
        root.setMinSize(width, height);
        root.setMaxSize(width, height);
        root.getStyleClass().add("alone");
    }

    /** Holds the 3D picture, and takes the mouse and the keys. */
    Pane stageLayer() {
        return surface;
    }

    Pane imageLayer() {
        return imageLayer;
    }

    Pane sketchLayer() {
        return sketchLayer;
    }

    /** Over the picture; what lies in it takes the mouse. */
    Pane handleLayer() {
        return handleLayer;
    }

    Pane gizmo() {
        return gizmo;
    }

    ObservableValue<Color> ink(Viewport.Ink ink) {
        return colors.map(all -> all.get(ink.ordinal()));
    }

    Color color(Viewport.Ink ink) {
        return colors.get().get(ink.ordinal());
    }

    StringProperty note() {
        Label note = Views.label("", "viewport-note");
        note.visibleProperty().bind(note.textProperty().isNotEmpty());
        addNote(note);
        return note.textProperty();
    }

    void addNote(Node note) {
        note.managedProperty().bind(note.visibleProperty());
        notes.getChildren().add(note);
    }

    /** Puts a control in the top right corner, while a condition holds. */
    Node addCard(Node card, ObservableValue<Boolean> shown) {
        Views.showWhile(card, shown);
        cards.getChildren().add(0, card);
        return card;
    }

    /** Puts a legend where that of the shading is. */
    void addLegend(Node other) {
        other.managedProperty().bind(other.visibleProperty());
        corner.getChildren().add(1, other);
    }

    void showGridStep(String text) {
        gridStep.setText(text);
        gridStep.setVisible(!text.isEmpty());
    }

    void showUnavailable() {
        unavailable.setVisible(true);
        unavailable.setManaged(true);
    }

    void showLegend(Shading shading, Legend content) {
        legend.setVisible(shading.compareTo(Shading.WIREFRAME) > 0 && shading != Shading.ARRAY);
        legend.getChildren().setAll(Views.label(shading.title(), "legend-title"));
        for (Legend.Entry entry : content.entries()) {
            legend.getChildren().add(new Label(entry.text(), new Rectangle(10, 10, Argb.color(entry.argb()))));
        }
        if (content.isCutShort()) {
            legend.getChildren().add(Views.label("and more", "muted"));
        }
    }

    private void readColors() {
        swatches.applyCss();
        List<Color> now = swatches.getChildren().stream()
                .map(swatch -> (Color) ((Rectangle) swatch).getFill())
                .toList();
        if (!now.equals(colors.get())) {
            colors.set(now);
        }
    }

    private void fillClipBar(ViewOptions options) {
        Command[] axes = new Command[3];
        Arrays.setAll(axes, axis -> {
            String name = "XYZ".substring(axis, axis + 1);
            return Command.choice(
                    "clip-" + name.toLowerCase(Locale.ROOT),
                    name,
                    options.clipNormal,
                    new Vector3d().setComponent(axis, 1));
        });
        clipBar.getChildren().add(1, CommandControls.segments(axes));
        clipBar.getChildren().add(CommandControls.button(Command.toggle("clip-flip", "Flip", options.clipFlipped)));
        Views.showWhile(clipBar, options.clipping);
        clipSlider.valueProperty().bindBidirectional(options.clipShare);
    }

    private void fillMeasureBar(ViewOptions options) {
        measureBar
                .getChildren()
                .add(CommandControls.segments(Arrays.stream(Measure.values())
                        .map(measure -> Command.choice(
                                "measure-" + measure.name().toLowerCase(Locale.ROOT),
                                measure.title(),
                                options.measure,
                                measure))
                        .toArray(Command[]::new)));
        Views.showWhile(measureBar, options.measuring);
    }
}
