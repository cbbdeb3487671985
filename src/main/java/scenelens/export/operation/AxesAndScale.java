package scenelens.export.operation;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.ValueType;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.NodeRig;
import scenelens.util.Words;

/**
 * {@code --up-axis} and {@code --scale}: one transform above the root, which a format without transforms bakes in. Where
 * they are not given, a file that states its unit is brought to the unit and axes that the writer prescribes.
 */
@AutoService(Operation.class)
public final class AxesAndScale implements Operation {
    /** The axis that points up in the output. */
    public enum Up {
        KEEP,
        Y,
        Z
    }

    public static final Option<Up> UP_AXIS = new Option<>(
            "up-axis",
            "Up axis",
            "Turns the scene so that this axis points up. Without it, a file that states its unit goes to glTF with Y up.",
            new ValueType.Choice<>(Up.class),
            null);
    public static final Option<Double> SCALE = Option.number(
            "scale",
            "Scale",
            "Multiplies all lengths, such as 0.01 for centimetres to metres. Without it, a file that states its unit goes to glTF in metres.",
            1e-12,
            1e12,
            null);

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
        Settings settings = context.settings();
        Double metres = asset.conventions().metresPerUnit();
        Conventions wanted = metres == null ? null : writer.conventions().orElse(null);
        Up up = settings.find(UP_AXIS);
        UpAxis axis = up == null
                ? (wanted == null ? asset.upAxis() : wanted.upAxis())
                : up == Up.KEEP ? asset.upAxis() : UpAxis.valueOf(up.name());
        double unit = metres == null || wanted == null
                ? 1
                : metres / Objects.requireNonNullElse(wanted.metresPerUnit(), metres);
        double scale = settings.has(SCALE) ? settings.get(SCALE) : unit;
        Matrix4d transform = asset.upAxis().turnTo(axis);
        if (wanted != null && up != Up.KEEP) {
            transform.mul(asset.conventions().axes());
        }
        boolean turned = !transform.equals(AssetNode.IDENTITY, 0);
        if (!turned && scale == 1) {
            return asset;
        }
        if (scale != 1 && !settings.has(SCALE)) {
            context.note("Lengths are multiplied by " + Words.number(scale) + " at the root, since " + writer.title()
                    + " counts in metres. --scale 1 keeps the file's numbers.");
        }
        if (turned && up == null) {
            context.note("The root is turned to " + writer.title() + "'s axes, with " + axis + " up.");
        }
        AssetNode root = scale == 1 ? asset.root() : asset.root().mapNodes(node -> withOpticsScaled(node, scale));
        return asset.withRoot(AssetNode.builder("", AssetNode.ADDED_TRANSFORM)
                        .transform(transform.scale(scale))
                        .children(List.of(root))
                        .build())
                .withUpAxis(axis);
    }

    /** The scale of a node does not reach the lengths that its camera or light states. */
    private static AssetNode withOpticsScaled(AssetNode node, double scale) {
        NodeRig rigging = node.rigging();
        return rigging == null || (rigging.camera() == null && rigging.light() == null)
                ? node
                : node.toBuilder().rigging(rigging.withOpticsScaled(scale)).build();
    }
}
