package scenelens.ui.wizard;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import scenelens.export.preset.Preset;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;
import scenelens.ui.model.Jobs;
import scenelens.ui.model.LatestJob;

/** Binds {@code wizard-presets.fxml}: a button with a thumbnail for each preset, and saving and deleting one's own. */
final class PresetGallery {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 48;

    /** Thumbnails are painted larger than they show, for dense screens. */
    private static final int DENSITY = 2;

    private final PresetsModel model;
    private final Exporter exporter;
    private final LatestJob drawing;
    private final Parent root;
    private final Map<Preset, ToggleButton> buttons = new LinkedHashMap<>();
    private final Map<Preset, Request> drawn = new HashMap<>();
    private final ObjectProperty<@Nullable Preset> deletable = new SimpleObjectProperty<>();
    private final BooleanSupplier mayDraw;

    @FXML
    private FlowPane tiles;

    @FXML
    private HBox saving;

    @FXML
    private TextField name;

    @FXML
    private Label problem;

    PresetGallery(PresetsModel model, WizardModel wizard, ObservableValue<Boolean> shown, Jobs jobs) {
        this.model = model;
        exporter = wizard.exporter();
        drawing = jobs.latest("Drawing the presets");
        root = Views.load("wizard-presets", this);
        ObservableValue<Boolean> onScreen = root.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false);
        ObservableValue<PreviewModel.Status> status = wizard.preview().statusProperty();
        // The preview has the cores first.
        mayDraw = () -> onScreen.getValue() && shown.getValue() && status.getValue() == PreviewModel.Status.CURRENT;
        Stream.of(onScreen, shown, status).forEach(value -> value.addListener((property, before, now) -> drawNext()));

        Command save = Command.action("save-preset", "Save these settings as a preset", this::save)
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .disabledWhen(name.textProperty().isEmpty());
        Command delete = Command.action(
                        "delete-preset",
                        "Delete the chosen preset",
                        () -> model.delete(Objects.requireNonNull(deletable.get())))
                .icon(MaterialDesignD.DELETE_OUTLINE)
                .disabledWhen(deletable.isNull());
        saving.getChildren().addAll(CommandControls.button(save), CommandControls.button(delete));
        name.setOnAction(event -> {
            save.run();
            event.consume();
        });
        problem.textProperty().bind(model.problemProperty());
        Views.showWhile(problem, problem.textProperty().isNotEmpty());
        model.presets().addListener((ListChangeListener<Preset>) change -> fill());
        wizard.form().stateProperty().addListener((property, before, now) -> mark(null));
        fill();
    }

    Parent root() {
        return root;
    }

    Collection<ToggleButton> buttons() {
        return buttons.values();
    }

    private void save() {
        if (model.save(name.getText())) {
            String saved = name.getText().strip();
            mark(buttons.keySet().stream()
                    .filter(preset -> preset.name().equals(saved))
                    .findFirst()
                    .orElse(null));
            name.clear();
        }
    }

    private void fill() {
        Map<Preset, ToggleButton> old = new HashMap<>(buttons);
        buttons.clear();
        model.presets().forEach(preset -> buttons.put(preset, old.computeIfAbsent(preset, this::button)));
        drawn.keySet().retainAll(buttons.keySet());
        tiles.getChildren().setAll(buttons.values());
        mark(null);
        drawNext();
    }

    private ToggleButton button(Preset preset) {
        ImageView thumbnail = new ImageView();
        thumbnail.setFitWidth(WIDTH);
        thumbnail.setFitHeight(HEIGHT);
        StackPane sheet = new StackPane(thumbnail);
        sheet.getStyleClass().add("thumbnail");
        ToggleButton button = new ToggleButton(preset.name(), sheet);
        button.setMnemonicParsing(false);
        button.getStyleClass().add("preset");
        button.setTooltip(new Tooltip(preset.settings().given().entrySet().stream()
                .map(flag -> "\n--" + flag.getKey() + "=" + flag.getValue())
                .collect(Collectors.joining("", preset.name(), ""))));
        button.setOnAction(event -> {
            model.apply(preset);
            mark(preset);
        });
        return button;
    }

    /** Of several presets that match the form, the one that was pressed is marked, or else the one that already is. */
    private void mark(@Nullable Preset pressed) {
        Stream<Preset> marked = buttons.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey);
        Optional<Preset> applied = Stream.of(Stream.ofNullable(pressed), marked, buttons.keySet().stream())
                .flatMap(Function.identity())
                .filter(model::suits)
                .filter(model::isApplied)
                .findFirst();
        buttons.forEach((preset, button) -> {
            button.setSelected(applied.equals(Optional.of(preset)));
            button.setVisible(model.suits(preset));
            button.setManaged(button.isVisible());
        });
        deletable.set(applied.filter(model::isOwn).orElse(null));
    }

    private void drawNext() {
        Preset stale = buttons.keySet().stream()
                .filter(model::suits)
                .filter(preset -> !model.requestFor(preset).equals(drawn.get(preset)))
                .findFirst()
                .orElse(null);
        if (stale == null || !mayDraw.getAsBoolean()) {
            drawing.cancel();
            return;
        }
        Request request = model.requestFor(stale);
        // A preset that cannot be drawn goes without a picture; the preview says why once it is chosen.
        drawing.submit(
                progress -> paint(exporter.thumbnail(request, progress)),
                image -> finish(stale, request, image),
                failure -> finish(stale, request, null));
    }

    private void finish(Preset preset, Request request, @Nullable Image image) {
        ToggleButton button = buttons.get(preset);
        if (button != null) {
            ((ImageView) ((StackPane) button.getGraphic()).getChildren().get(0)).setImage(image);
            drawn.put(preset, request);
        }
        drawNext();
    }

    private static Image paint(Picture picture) {
        int columns = DENSITY * WIDTH;
        int rows = DENSITY * HEIGHT;
        double scale = Math.min(columns / picture.width(), rows / picture.height());
        return Views.premultiplied(
                picture.pixels(
                        columns,
                        rows,
                        (columns - scale * picture.width()) / 2,
                        (rows - scale * picture.height()) / 2,
                        scale),
                columns,
                rows);
    }
}
