package scenelens.format.fbx;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.LinearRgb;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;

/** Cameras and lights. An FBX's look along +X and -Y, the model's along -Z, so each gets a node that turns it. */
final class Optics {
    static final Quaterniondc CAMERA_TURN = new Quaterniond().rotationY(-Math.PI / 2);
    static final Quaterniondc LIGHT_TURN = new Quaterniond().rotationX(-Math.PI / 2);

    private static final double MILLIMETRES_PER_INCH = 25.4;

    /** The view's size at an {@code OrthoZoom} of 1, in all but Blender's files. */
    private static final double ORTHO_UNIT = 30;

    private Optics() {}

    static Lens lens(String name, Properties stated, boolean fromBlender) {
        double filmWidth = positive(stated.number("FilmWidth", 0), 0.816);
        double filmHeight = positive(stated.number("FilmHeight", 0), 0.612);
        double width = stated.number("AspectWidth", stated.number("AspectW", 0));
        double height = stated.number("AspectHeight", stated.number("AspectH", 0));
        // With a fixed width or height, the other of the two is a ratio.
        int mode = (int) stated.number("AspectRatioMode", 0);
        double aspect = positive(mode == 3 ? 1 / height : mode == 4 ? width : width / height, filmWidth / filmHeight);
        // GateFit: 2 fits the film's width, 3 fills the picture and 4 overscans it.
        int fit = (int) stated.number("GateFit", 0);
        boolean byWidth = fit == 2
                || (fit == 3 && aspect > filmWidth / filmHeight)
                || (fit == 4 && aspect < filmWidth / filmHeight);
        double near = positive(stated.number("NearPlane", 0), 0.1);
        double far = near + positive(stated.number("FarPlane", 0) - near, 4000);
        if (stated.number("CameraProjectionType", 0) == 1) {
            double size = positive(stated.number("OrthoZoom", 1), 1) * (fromBlender ? 1 : ORTHO_UNIT);
            return new Lens(name, true, byWidth ? size / aspect : size, aspect, near, far);
        }
        double halfTangent =
                switch ((int) stated.number("ApertureMode", 2)) {
                    case 0 -> halfTangent(stated, "FieldOfViewY");
                    case 1 -> halfTangent(stated, "FieldOfView") / aspect;
                    case 2 -> halfTangent(stated, "FieldOfView");
                    default ->
                        MILLIMETRES_PER_INCH
                                * (byWidth ? filmWidth / aspect : filmHeight)
                                / (2 * stated.number("FocalLength", 35));
                };
        return new Lens(name, false, 2 * Math.atan(positive(halfTangent, 0.4)), aspect, near, far);
    }

    private static double halfTangent(Properties stated, String angle) {
        return Math.tan(Math.toRadians(stated.number(angle, 40)) / 2);
    }

    /** Area and volume lights count as points. The intensity is in percent, and a cone's angles span it whole. */
    static Light light(String name, Properties stated) {
        int type = (int) stated.number("LightType", 0);
        Vector3d color = stated.vector("Color", 1);
        double outer = Math.min(180, positive(stated.number("OuterAngle", stated.number("Cone angle", 0)), 45));
        double inner = Math.min(0.999 * outer, positive(stated.number("InnerAngle", stated.number("HotSpot", 0)), 0));
        return new Light(
                name,
                type == 1 ? Light.Kind.DIRECTIONAL : type == 2 ? Light.Kind.SPOT : Light.Kind.POINT,
                new LinearRgb(color.x, color.y, color.z).clamped(1),
                positive(stated.number("Intensity", 100), 0) / 100,
                Double.POSITIVE_INFINITY,
                Math.toRadians(inner / 2),
                Math.toRadians(outer / 2));
    }

    private static double positive(double value, double fallback) {
        return value > 0 && Double.isFinite(value) ? value : fallback;
    }
}
