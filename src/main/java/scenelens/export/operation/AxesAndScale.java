package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import org.joml.Matrix4d;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;

/** {@code --up-axis} and {@code --scale}: one transform above the root, which a format without transforms bakes in. */
@AutoService(Operation.class)
public final class AxesAndScale implements Operation {
    /** The axis that points up in the output. */
    public enum Up {
        KEEP,
        Y,
        Z
    }

    public static final Option<Up> UP_AXIS =
            Option.choice("up-axis", "Up axis", "Turns the scene so that this axis points up.", Up.KEEP);
    public static final Option<Double> SCALE = Option.number(
            "scale", "Scale", "Multiplies all lengths, such as 0.01 for centimetres to metres.", 1e-12, 1e12, 1.0);

    @Override
    public Stage stage() {
        return Stage.TRANSFORM;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(UP_AXIS, SCALE);
    }

    @Override
    public Asset apply(Asset asset, FormatWriter writer, WriteContext context) {
        Up up = context.settings().get(UP_AXIS);
        UpAxis axis = up == Up.KEEP ? asset.upAxis() : UpAxis.valueOf(up.name());
        Matrix4d transform =
                asset.upAxis().turnTo(axis).scale(context.settings().get(SCALE));
        if (transform.equals(AssetNode.IDENTITY)) {
            return asset;
        }
        return asset.withRoot(AssetNode.builder("", AssetNode.ADDED_TRANSFORM)
                        .transform(transform)
                        .children(List.of(asset.root()))
                        .build())
                .withUpAxis(axis);
    }
}
