package scenelens.ui.rig;

import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import scenelens.ui.control.Views;
import scenelens.ui.inspector.content.RigNames;

/** A blend shape's name, a slider for its weight in the pose shown, and a button that gives it back to the file. */
public final class BlendCell extends ListCell<Blend> {
    private final Parent row;
    private boolean following;

    @FXML
    private Label name;

    @FXML
    private Slider slider;

    @FXML
    private Label weight;

    @FXML
    private Button reset;

    /** {@code pose} changes when the weights may have. */
    BlendCell(ObservableValue<?> pose) {
        row = Views.load("blend-shape", this);
        setPrefWidth(0);
        pose.addListener((property, before, now) -> follow());
        slider.valueProperty().addListener((property, before, now) -> {
            Blend blend = getItem();
            if (!following && blend != null) {
                getListView().getSelectionModel().select(blend);
                blend.set(Math.round(now.doubleValue() * 100) / 100.0);
            }
        });
        slider.valueChangingProperty()
                .addListener(
                        new Dragging(() -> getItem() == null ? null : getItem().document()));
        reset.setOnAction(event -> getItem().reset());
    }

    @Override
    protected void updateItem(@Nullable Blend blend, boolean empty) {
        super.updateItem(blend, empty);
        setGraphic(blend == null ? null : row);
        if (blend != null) {
            boolean several =
                    getListView().getItems().get(0).rigging().blendShapes().size()
                            < getListView().getItems().size();
            name.setText(blend.name()
                    + (several ? " of " + RigNames.of(blend.rigging().key()) : ""));
            setTooltip(new Tooltip(name.getText()));
            slider.setAccessibleText("Weight of " + name.getText());
            follow();
        }
    }

    private void follow() {
        Blend blend = getItem();
        if (blend != null) {
            following = true;
            slider.setValue(blend.weight());
            following = false;
            weight.setText(String.format(Locale.ROOT, "%.2f", blend.weight()));
            reset.setDisable(!blend.isSet());
        }
    }
}
