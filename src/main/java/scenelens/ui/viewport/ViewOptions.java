package scenelens.ui.viewport;

import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.section.SectionPlane;
import scenelens.render.ChannelShader;
import scenelens.render.LitShader;
import scenelens.render.PhongShader;
import scenelens.render.Shader;
import scenelens.render.Studio;
import scenelens.scene.Bounds;
import scenelens.scene.UpAxis;
import scenelens.ui.viewport.display.ArrayChoice;
import scenelens.ui.viewport.display.ClipPlane;
import scenelens.ui.viewport.display.Shading;
import scenelens.ui.viewport.display.ShownScene;

/** What the user chose to see. */
final class ViewOptions {
    final ObjectProperty<Shading> shading = new SimpleObjectProperty<>(Shading.TEXTURED);
    final ObjectProperty<@Nullable ArrayChoice> array = new SimpleObjectProperty<>();

    /** The array while it is what the colours show. */
    final ObservableValue<@Nullable ArrayChoice> shownArray =
            Bindings.createObjectBinding(() -> shading.get() == Shading.ARRAY ? array.get() : null, shading, array);

    /** Of the studio about the up axis, in degrees. */
    final DoubleProperty lightTurn = new SimpleDoubleProperty();

    /** In stops. */
    final DoubleProperty exposure = new SimpleDoubleProperty();

    final BooleanProperty probing = new SimpleBooleanProperty();
    final BooleanProperty edges = new SimpleBooleanProperty();
    final BooleanProperty culling = new SimpleBooleanProperty();
    final BooleanProperty grid = new SimpleBooleanProperty(true);
    final BooleanProperty axes = new SimpleBooleanProperty(true);
    final BooleanProperty bounds = new SimpleBooleanProperty();
    final BooleanProperty normals = new SimpleBooleanProperty();
    final BooleanProperty measuring = new SimpleBooleanProperty();

    final ObjectProperty<Measure> measure = new SimpleObjectProperty<>(Measure.DISTANCE);
    final BooleanProperty clipping = new SimpleBooleanProperty();

    /** The unit normal of the clipping plane, before it is flipped. */
    final ObjectProperty<Vector3dc> clipNormal = new SimpleObjectProperty<>(new Vector3d(1, 0, 0));

    final BooleanProperty clipFlipped = new SimpleBooleanProperty();

    /** Where the clipping plane stands, from 0 to 1 across the scene. */
    final DoubleProperty clipShare = new SimpleDoubleProperty(0.5);

    /** What draws the still picture of the shading, and so says which faces it shows. The result may be slow to get. */
    Supplier<Shader> shader(UpAxis up) {
        ChannelShader.Shown channel = shading.get().channel();
        if (shading.get() != Shading.LIT) {
            return () -> channel == null ? new PhongShader() : new ChannelShader(channel);
        }
        double turn = lightTurn.get();
        double stops = exposure.get();
        return () -> new LitShader(Studio.environment(), up, turn, stops);
    }

    ObjectBinding<ClipPlane> clipPlane(ObservableValue<ShownScene> scene) {
        return Bindings.createObjectBinding(
                () -> clipPlane(scene.getValue().bounds()), scene, clipping, clipNormal, clipFlipped, clipShare);
    }

    private ClipPlane clipPlane(Bounds scene) {
        if (!clipping.get() || scene.isEmpty()) {
            return ClipPlane.NONE;
        }
        Vector3dc normal = clipNormal.get();
        return new ClipPlane(new SectionPlane(
                scene.center().fma((clipShare.get() - 0.5) * extent(scene, normal), normal), flippedIfAsked(normal)));
    }

    /** Puts the plane through a point, as far as the scene reaches, so that it removes the side of {@code normal}. */
    void setClip(Bounds scene, Vector3dc point, Vector3dc normal) {
        Vector3d unflipped = flippedIfAsked(normal);
        double share = 0.5 + point.sub(scene.center(), new Vector3d()).dot(unflipped) / extent(scene, unflipped);
        clipNormal.set(unflipped);
        clipShare.set(Double.isNaN(share) ? 0.5 : Math.max(0, Math.min(1, share)));
    }

    /** Adding zero turns -0.0 into 0.0, so that the result can equal an axis. */
    private Vector3d flippedIfAsked(Vector3dc normal) {
        return normal.mul(clipFlipped.get() ? -1 : 1, new Vector3d()).add(0, 0, 0);
    }

    private static double extent(Bounds box, Vector3dc direction) {
        return box.size().dot(direction.absolute(new Vector3d()));
    }
}
