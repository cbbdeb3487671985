package scenelens.geometry.hair;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.scene.Bounds;
import scenelens.scene.Rgb;
import scenelens.scene.material.Material;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;

/** The radius and colour to give hair, where the file may state neither. */
public final class HairLook {
    private static final Rgb BROWN = new Rgb(0.55, 0.36, 0.2);

    private HairLook() {}

    /** Whether the hair has radii that a renderer accepts and that make it visible. */
    public static boolean hasUsableRadii(Hair hair) {
        DataArray radii = hair.radii();
        return radii != null
                && radii.nonFiniteRows().isEmpty()
                && IntStream.range(0, radii.rows()).allMatch(row -> radii.get(row, 0) >= 0)
                && mean(radii, 0) > 0;
    }

    /** The mean of the file's radii, or else {@link #suitableRadius}. */
    public static double radius(Hair hair) {
        DataArray radii = hair.radii();
        return radii != null && hasUsableRadii(hair) ? mean(radii, 0) : suitableRadius(hair);
    }

    /**
     * A radius from the groom's size and density, to two digits. On a head 40 cm across with 100,000 strands it gives
     * 0.06 mm, which is that of human hair; fewer strands get thicker, up to 1/250 of the size.
     */
    public static double suitableRadius(Hair hair) {
        Bounds.Builder bounds = new Bounds.Builder();
        Vector3d point = new Vector3d();
        for (int row = 0; row < hair.points().rows(); row++) {
            bounds.add(hair.points().get(row, point));
        }
        double size = bounds.build().diagonal();
        double radius =
                (size > 0 && Double.isFinite(size) ? size : 1) * Math.min(0.004, 0.05 / Math.sqrt(hair.strandCount()));
        return new BigDecimal(radius).round(new MathContext(2)).doubleValue();
    }

    public static Hair withRadius(Hair hair, double radius) {
        float[] radii = new float[hair.points().rows()];
        Arrays.fill(radii, (float) radius);
        return hair.withRadii(DataArray.of("radii", 1, radii));
    }

    /** The hair with radii that shrink evenly along each strand, by that share at its tip; the same hair for 0. */
    public static Hair tapered(Hair hair, double share) {
        if (share == 0) {
            return hair;
        }
        DataArray own = hasUsableRadii(hair) ? hair.radii() : null;
        double plain = own == null ? suitableRadius(hair) : 0;
        float[] radii = Strands.along(hair);
        for (int row = 0; row < radii.length; row++) {
            radii[row] = (float) ((own == null ? plain : own.get(row, 0)) * (1 - share * radii[row]));
        }
        return hair.withRadii(DataArray.of("radii", 1, radii));
    }

    /** The factor by which a transform changes a radius; the mean one where it does not scale evenly. */
    public static double scale(Matrix4dc transform) {
        return Math.cbrt(Math.abs(transform.determinant3x3()));
    }

    /** The base colour that the material states, or else brown. */
    public static Rgb color(Material material) {
        return material.strokeColor(BROWN);
    }

    /** One colour for the whole groom: the mean of the file's colours, or else the material's. */
    public static Rgb meanColor(Hair hair, Material material) {
        DataArray colors = hair.colors();
        return colors == null ? color(material) : new Rgb(mean(colors, 0), mean(colors, 1), mean(colors, 2));
    }

    /** One row of a groom's colours. */
    public static Rgb colorAt(DataArray colors, int row) {
        Vector3d color = colors.get(row, new Vector3d());
        return new Rgb(color.x, color.y, color.z);
    }

    /** The mean of one component's finite values, or 0. */
    public static double mean(DataArray array, int component) {
        return IntStream.range(0, array.rows())
                .mapToDouble(row -> array.get(row, component))
                .filter(Double::isFinite)
                .average()
                .orElse(0);
    }
}
