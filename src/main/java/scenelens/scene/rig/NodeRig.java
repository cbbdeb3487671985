package scenelens.scene.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node's part in a rig.
 *
 * @param rest its transform, where the file states that in parts, as it must for tracks to move them
 * @param skin what deforms its meshes, in place of the node's own transform
 * @param blendShapes those of its meshes, in the order of their attributes' units
 */
public record NodeRig(
        NodeKey key,
        @Nullable Trs rest,
        boolean isJoint,
        @Nullable Skin skin,
        List<BlendShape> blendShapes,
        @Nullable Lens camera,
        @Nullable Light light) {
    /**
     * One slider.
     *
     * @param weight the one without any clip
     * @param stops where it has in-betweens: all its shapes, its own too, by ascending weight. The units of in-betweens
     *     follow those of the node's blend shapes.
     */
    public record BlendShape(String name, double weight, List<Stop> stops) {
        public BlendShape(String name, double weight) {
            this(name, weight, List.of());
        }
    }

    /** The offsets of an attribute's unit, which apply in full at a weight other than 0. */
    public record Stop(int unit, double weight) {}

    /**
     * How far each unit's offsets apply, given a weight for each blend shape. Between two stops they fade into each
     * other, with the base at 0, and beyond the last two that goes on.
     */
    public double[] shares(double[] weights) {
        double[] shares = Arrays.copyOf(
                weights,
                blendShapes.stream()
                        .flatMap(shape -> shape.stops.stream())
                        .mapToInt(stop -> stop.unit + 1)
                        .reduce(weights.length, Math::max));
        for (int b = 0; b < weights.length; b++) {
            List<Stop> stops = new ArrayList<>(blendShapes.get(b).stops);
            if (!stops.isEmpty()) {
                stops.add((int) stops.stream().filter(stop -> stop.weight < 0).count(), new Stop(-1, 0));
                int above = 1;
                while (above + 1 < stops.size() && stops.get(above).weight < weights[b]) {
                    above++;
                }
                Stop low = stops.get(above - 1);
                Stop high = stops.get(above);
                double t = high.weight > low.weight ? (weights[b] - low.weight) / (high.weight - low.weight) : 1;
                shares[b] = 0;
                if (low.unit >= 0) {
                    shares[low.unit] = 1 - t;
                }
                if (high.unit >= 0) {
                    shares[high.unit] = t;
                }
            }
        }
        return shares;
    }

    /** Whether the node has a use although it holds no shape. */
    public boolean isLocator() {
        return isJoint || camera != null || light != null;
    }

    /** With the lengths of its camera and light multiplied. */
    public NodeRig withOpticsScaled(double factor) {
        return new NodeRig(
                key,
                rest,
                isJoint,
                skin,
                blendShapes,
                camera == null ? null : camera.scaled(factor),
                light == null ? null : light.scaled(factor));
    }

    /** For a node whose meshes have been given their pose for good. */
    public NodeRig frozen() {
        return new NodeRig(key, null, false, null, List.of(), camera, light);
    }
}
