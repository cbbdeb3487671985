package scenelens.ui.viewport;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import scenelens.scene.Bounds;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;

/** What the user chose to see. */
final class ViewOptions {
    final ObjectProperty<Shading> shading = new SimpleObjectProperty<>(Shading.TEXTURED);
    final BooleanProperty edges = new SimpleBooleanProperty();
    final BooleanProperty culling = new SimpleBooleanProperty();
    final BooleanProperty grid = new SimpleBooleanProperty(true);
    final BooleanProperty axes = new SimpleBooleanProperty(true);
    final BooleanProperty bounds = new SimpleBooleanProperty();
    final BooleanProperty normals = new SimpleBooleanProperty();
    final BooleanProperty measuring = new SimpleBooleanProperty();

    final BooleanProperty clipping = new SimpleBooleanProperty();
    final ObjectProperty<Integer> clipAxis = new SimpleObjectProperty<>(0);
    final BooleanProperty clipFlipped = new SimpleBooleanProperty();

    /** Where the clipping plane stands, from 0 to 1 across the scene. */
    final DoubleProperty clipShare = new SimpleDoubleProperty(0.5);

    ObjectBinding<ClipPlane> clipPlane(ObservableValue<ShownScene> scene) {
        return Bindings.createObjectBinding(
                () -> clipPlane(scene.getValue().bounds()), scene, clipping, clipAxis, clipFlipped, clipShare);
    }

    private ClipPlane clipPlane(Bounds scene) {
        if (!clipping.get() || scene.isEmpty()) {
            return ClipPlane.NONE;
        }
        int axis = clipAxis.get();
        return new ClipPlane(
                axis, scene.corner(0).lerp(scene.corner(7), clipShare.get()).get(axis), clipFlipped.get());
    }
}
