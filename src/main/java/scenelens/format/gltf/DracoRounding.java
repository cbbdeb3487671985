package scenelens.format.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import de.javagl.jgltf.model.GltfConstants;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Takes out the rounding that Draco leaves in floats where glTF forbids it in plain data: weights must sum to 1, a
 * tangent's sign must be whole, and a colour must lie within 0 to 1. A greater error is the file's own, and stays.
 */
final class DracoRounding {
    /** Four components, each half a step of 8 bits out, stay below this. */
    private static final double MOST_ROUNDING = 0.01;

    private boolean changed;

    private DracoRounding() {}

    /** Changes the numbers of one primitive's attributes, which go by their place in it, and tells whether it did. */
    static boolean remove(Map<JsonPointer, StoredValues> attributes) {
        DracoRounding rounding = new DracoRounding();
        rounding.mend(attributes);
        return rounding.changed;
    }

    private void mend(Map<JsonPointer, StoredValues> attributes) {
        List<StoredValues> weights = new ArrayList<>();
        attributes.forEach((place, values) -> {
            String name = place.toString();
            if (values.type() != GltfConstants.GL_FLOAT) {
                return;
            } else if (name.startsWith("/attributes/WEIGHTS_")) {
                weights.add(values);
            } else if (name.equals("/attributes/TANGENT") && values.components() == 4) {
                for (int at = 3; at < values.numbers().length; at += 4) {
                    round(values.numbers(), at, Math.signum(values.numbers()[at]));
                }
            } else if (name.startsWith("/attributes/COLOR_")) {
                for (int at = 0; at < values.numbers().length; at++) {
                    round(values.numbers(), at, Math.max(0, Math.min(1, values.numbers()[at])));
                }
            }
        });
        int rows = weights.stream().mapToInt(StoredValues::rows).min().orElse(0);
        for (int row = 0; row < rows; row++) {
            normalise(weights, row);
        }
    }

    private void round(double[] numbers, int at, double allowed) {
        if (Math.abs(numbers[at] - allowed) < MOST_ROUNDING) {
            changed |= numbers[at] != allowed;
            numbers[at] = allowed;
        }
    }

    private void normalise(List<StoredValues> weights, int row) {
        double sum = 0;
        for (StoredValues set : weights) {
            for (int c = 0; c < set.components(); c++) {
                sum += set.numbers()[row * set.components() + c];
            }
        }
        if (Math.abs(sum - 1) >= MOST_ROUNDING || Math.abs(sum - 1) <= Math.ulp(1f)) {
            return;
        }
        changed = true;
        for (StoredValues set : weights) {
            for (int c = 0; c < set.components(); c++) {
                set.numbers()[row * set.components() + c] /= sum;
            }
        }
    }
}
