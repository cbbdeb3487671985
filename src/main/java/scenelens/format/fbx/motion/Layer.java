package scenelens.format.fbx.motion;

import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.format.fbx.object.Properties;
import scenelens.format.fbx.record.FbxRecord;

/**
 * Curves for some properties, and how they mix with the layers below.
 *
 * @param properties its {@code BlendMode}, its {@code Weight} in percent and its ways to accumulate
 */
record Layer(Properties properties, Map<Slot, Keyed> keyed) {
    private static final int ADDITIVE = 0;
    private static final int PASSTHROUGH = 2;

    /**
     * A curve node.
     *
     * @param curves by component
     * @param constant the components that have no curve
     */
    record Keyed(Map<Integer, Curve> curves, Vector3dc constant, FbxRecord.Span span) {
        Vector3d at(double time) {
            Vector3d value = new Vector3d(constant);
            curves.forEach((component, curve) -> value.setComponent(component, curve.at(time)));
            return value;
        }
    }

    /** A property's value with this layer over those below. */
    Vector3dc over(Vector3dc below, Slot slot, double time) {
        Keyed own = keyed.get(slot);
        if (own == null) {
            return below;
        }
        Vector3d value = own.at(time);
        int mode = (int) properties.number("BlendMode", ADDITIVE);
        if (mode != ADDITIVE && mode != PASSTHROUGH) {
            return value;
        }
        Keyed faded = keyed.get(new Slot(properties, "Weight"));
        double weight =
                Math.max(0, Math.min(1, (faded == null ? properties.number("Weight", 100) : faded.at(time).x) / 100));
        double kept = mode == ADDITIVE ? 1 : 1 - weight;
        if (slot.name().equals(PivotStack.SCALING) && properties.number("ScaleAccumulationMode", 0) == 0) {
            return power(below, kept).mul(power(value, weight));
        } else if (slot.name().equals(PivotStack.ROTATION) && properties.number("RotationAccumulationMode", 0) == 0) {
            PivotStack.RotationOrder order = PivotStack.of(slot.owner()).order();
            Quaterniond under = order.rotation(below);
            return order.degrees((mode == ADDITIVE
                            ? under.mul(new Quaterniond().slerp(order.rotation(value), weight))
                            : under.slerp(order.rotation(value), weight))
                    .normalize());
        }
        return value.mul(weight).fma(kept, below);
    }

    private static Vector3d power(Vector3dc scale, double exponent) {
        Vector3d result = new Vector3d(1);
        for (int c = 0; c < 3 && exponent > 0; c++) {
            result.setComponent(c, Math.copySign(Math.pow(Math.abs(scale.get(c)), exponent), scale.get(c)));
        }
        return result;
    }
}
