package scenelens.render;

import java.util.Arrays;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The share of even light that a rough surface reflects (Karis, "Real shading in Unreal Engine 4", 2013). */
final class SplitSum {
    private static final int STEPS = 24;
    private static final int FACETS = 256;
    private static final Table SCALES = new Table(STEPS);
    private static final Table OFFSETS = new Table(STEPS);

    static {
        for (int row = 0; row <= STEPS; row++) {
            double width = Math.pow((double) row / STEPS, 2);
            Vector3d[] facets = new Vector3d[FACETS];
            Arrays.setAll(facets, index -> Ggx.facet(index, FACETS, width));
            for (int column = 0; column <= STEPS; column++) {
                integrate(column, row, facets, width);
            }
        }
    }

    private SplitSum() {}

    /** The share is the reflectance head on times x, plus y. {@code facing} is the cosine to the eye. */
    static void terms(double facing, double roughness, Vector2d into) {
        into.set(SCALES.at(facing, roughness), OFFSETS.at(facing, roughness));
    }

    private static void integrate(int column, int row, Vector3d[] facets, double width) {
        double facing = Math.max(0.01, (double) column / STEPS);
        double sine = Math.sqrt(1 - facing * facing);
        double scale = 0;
        double offset = 0;
        for (Vector3d facet : facets) {
            double cosine = sine * facet.x + facing * facet.z;
            double toLight = 2 * cosine * facet.z - facing;
            if (toLight > 0) {
                double weight = Ggx.visible(facing, toLight, width) * cosine / (facet.z * facing) / FACETS;
                double squared = (1 - cosine) * (1 - cosine);
                double fresnel = squared * squared * (1 - cosine);
                scale += weight * (1 - fresnel);
                offset += weight * fresnel;
            }
        }
        SCALES.set(column, row, scale / Math.max(1, scale + offset));
        OFFSETS.set(column, row, offset / Math.max(1, scale + offset));
    }
}
