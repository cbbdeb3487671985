package scenelens.ui.viewport;

import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import scenelens.option.Option;
import scenelens.option.ValueType;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.SliderField;
import scenelens.ui.control.Views;
import scenelens.ui.model.Command;

/** The controls of the Lit shading. */
final class LightCard {
    private static final double SLIDER_STOPS = 4;

    private final Pane root = (Pane) Views.load("light-card", this);

    LightCard(ViewOptions options, Command probe) {
        root.getChildren()
                .addAll(
                        field("light-turn", "Turn", ViewFlags.LIGHT_TURN, options.lightTurn, 180, 1),
                        field("exposure", "Exposure", ViewFlags.EXPOSURE, options.exposure, SLIDER_STOPS, 0.1),
                        CommandControls.button(probe));
    }

    Node root() {
        return root;
    }

    private static Node field(
            String id, String name, Option<Double> option, DoubleProperty value, double reach, double step) {
        SliderField field = new SliderField(id, name, (ValueType.Real) option.type(), step, value::set);
        value.subscribe(now -> field.show(-reach, reach, now.doubleValue()));
        return field.root();
    }
}
