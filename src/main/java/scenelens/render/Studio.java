package scenelens.render;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.work.Lazy;

/**
 * A photographer's studio: grey walls, a darker floor and soft boxes. All its light is white, so that any tint belongs
 * to the material, and a matt surface that faces the first view shows about its base colour.
 */
public final class Studio {
    private static final Lazy<Environment> ENVIRONMENT = new Lazy<>();

    /** A key light, a fill, one overhead and two rims. The first view looks from a bearing of 31 degrees. */
    private static final List<SoftBox> BOXES = List.of(
            SoftBox.at(-12, 38, 0.36, 0.28, 9),
            SoftBox.at(92, 14, 0.22, 0.42, 3.6),
            SoftBox.at(150, 78, 0.5, 0.2, 4),
            SoftBox.at(-112, 18, 0.12, 0.55, 9),
            SoftBox.at(178, 24, 0.3, 0.3, 5.5));

    private static final double EDGE = 0.025;

    /** {@code across} and {@code up} are 1 at the rim of its picture on the plane one unit away. */
    private record SoftBox(Vector3dc axis, Vector3dc across, Vector3dc up, double radiance) {
        static SoftBox at(double bearing, double elevation, double halfWidth, double halfHeight, double radiance) {
            Matrix3d turn = new Matrix3d().rotateY(Math.toRadians(bearing)).rotateX(-Math.toRadians(elevation));
            return new SoftBox(
                    turn.transform(new Vector3d(0, 0, 1)),
                    turn.transform(new Vector3d(1 / halfWidth, 0, 0)),
                    turn.transform(new Vector3d(0, 1 / halfHeight, 0)),
                    radiance);
        }

        double towards(Vector3dc direction) {
            double depth = direction.dot(axis);
            if (depth < 0.5) {
                return 0;
            }
            double x = Math.abs(direction.dot(across)) / depth;
            double y = Math.abs(direction.dot(up)) / depth;
            double within = step((1 - x) / (EDGE * across.length())) * step((1 - y) / (EDGE * up.length()));
            return radiance * within * (1 - 0.2 * (x * x + y * y));
        }
    }

    private Studio() {}

    /** Takes a moment the first time. */
    public static Environment environment() {
        return ENVIRONMENT.get(() -> new Environment(Studio::radiance));
    }

    private static double radiance(Vector3dc direction) {
        double height = direction.y();
        double floor = 0.13 + 0.2 * height * height;
        double wall = 0.46 - 0.24 * height + 0.14 * direction.z();
        double sum = floor + (wall - floor) * step((height + 0.08) / 0.05);
        for (SoftBox box : BOXES) {
            sum += box.towards(direction);
        }
        return sum;
    }

    /** Rises smoothly from 0 at -1 to 1 at 1. */
    private static double step(double x) {
        return x <= -1 ? 0 : x >= 1 ? 1 : 0.5 + x * (0.75 - 0.25 * x * x);
    }
}
