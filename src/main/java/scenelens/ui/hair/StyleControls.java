package scenelens.ui.hair;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import scenelens.export.hair.HairColoring;
import scenelens.export.hair.HairStyle;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.ValueType;
import scenelens.scene.CssColor;
import scenelens.scene.Rgb;
import scenelens.ui.control.SliderField;
import scenelens.ui.control.Views;
import scenelens.ui.model.HairChoices;
import scenelens.ui.viewport.display.Argb;

/** The Hair tab's controls for {@link HairStyle#OPTIONS}. */
final class StyleControls {
    private final HairModel model;
    private final HairChoices choices;
    private final Parent root;
    private final SliderField radius;
    private final SliderField taper;
    private double ownRadius;
    private Rgb ownColor = Rgb.grey(0);
    private boolean showing;

    @FXML
    private ChoiceBox<String> coloring;

    @FXML
    private ColorPicker color;

    @FXML
    private Pane sliders;

    @FXML
    private Button reset;

    StyleControls(HairModel model) {
        this.model = model;
        choices = model.choices;
        radius = field(HairStyle.RADIUS);
        taper = field(HairStyle.TAPER);
        root = Views.load("hair-style", this);
        root.disableProperty().bind(model.groom.isNull());
        sliders.getChildren().setAll(radius.root(), taper.root());
        sliders.getChildren().forEach(slider -> HBox.setHgrow(slider, Priority.ALWAYS));
        coloring.getSelectionModel()
                .selectedIndexProperty()
                .addListener((property, before, now) -> choose(now.intValue()));
        color.valueProperty().addListener((property, before, now) -> {
            if (!showing) {
                choices.set(HairStyle.COLOR, new CssColor(Argb.of(now) | 0xFF000000));
            }
        });
        reset.setOnAction(event -> choices.reset());
        model.attributes.subscribe(this::show);
        choices.settings().subscribe(now -> show());
    }

    Parent root() {
        return root;
    }

    /** What the controls show while nothing is chosen. The radius is in the scene's units. */
    void describe(double radiusInFile, Rgb colorInFile) {
        ownRadius = radiusInFile;
        ownColor = colorInFile;
        show();
    }

    private SliderField field(Option<Double> option) {
        return new SliderField(
                option.name(), option.label(), (ValueType.Real) option.type(), 0, value -> choices.set(option, value));
    }

    private void choose(int index) {
        HairColoring[] colorings = HairColoring.values();
        if (showing || index < 0) {
            return;
        }
        if (index < colorings.length) {
            choices.colorBy(colorings[index]);
        } else {
            choices.colorByAttribute(model.attributes.get(index - colorings.length));
        }
    }

    private void show() {
        Settings settings = choices.settings().get();
        String attribute = settings.find(HairStyle.ATTRIBUTE);
        CssColor chosen = settings.find(HairStyle.COLOR);
        List<String> titles = Stream.concat(
                        Arrays.stream(HairColoring.values()).map(HairColoring::title),
                        model.attributes.stream().map(name -> "Attribute: " + name))
                .toList();
        showing = true;
        if (!titles.equals(coloring.getItems())) {
            coloring.getItems().setAll(titles);
        }
        coloring.setValue(attribute == null ? settings.get(HairStyle.COLOR_BY).title() : "Attribute: " + attribute);
        color.setValue(Argb.color(chosen == null ? ownColor.argb() : chosen.argb()));
        showing = false;
        color.setDisable(!HairStyle.isShaded(settings));
        reset.setDisable(settings.equals(Settings.DEFAULTS));
        taper.show(0, 1, settings.get(HairStyle.TAPER));
        if (ownRadius > 0) {
            radius.show(
                    ownRadius / 10,
                    4 * ownRadius,
                    Objects.requireNonNullElse(settings.find(HairStyle.RADIUS), ownRadius));
        } else {
            radius.clear();
        }
    }
}
