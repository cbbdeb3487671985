package scenelens.format.usd.schema;

import java.util.List;
import java.util.stream.Stream;
import scenelens.scene.LinearRgb;
import scenelens.scene.rig.Lens;
import scenelens.scene.rig.Light;
import scenelens.util.Noun;

/** Cameras and lights. Both look along their negative z, as the model's do. */
final class Optics {
    /** Apertures and focal lengths are in tenths of a scene unit. */
    private static final double TENTH = 0.1;

    private Optics() {}

    static Lens lens(Values values, Report report) {
        report.still(values.varying(
                List.of("focalLength", "horizontalAperture", "verticalAperture", "clippingRange", "projection")));
        boolean parallel = values.text("projection", "").equals("orthographic");
        double width = positive(values, "horizontalAperture", 20.955);
        double height = positive(values, "verticalAperture", 15.2908);
        double[] range = values.numbers("clippingRange", 1, 1_000_000);
        return new Lens(
                values.prim().name(),
                parallel,
                parallel ? height * TENTH : 2 * Math.atan(height / 2 / positive(values, "focalLength", 50)),
                width / height,
                range[0],
                range[1]);
    }

    private static double positive(Values values, String name, double otherwise) {
        double stated = values.number(name, otherwise);
        return stated > 0 && Double.isFinite(stated) ? stated : otherwise;
    }

    /** An intensity is a luminance, so a light's power grows with its area unless it is normalised. */
    static Light light(Values values, double metresPerUnit, Report report) {
        report.still(values.varying(Stream.of("intensity", "exposure", "color", "radius", "width", "height")
                .map(name -> input(values, name))
                .toList()));
        String type = values.prim().typeName();
        boolean distant = type.equals("DistantLight");
        double radius = number(values, "radius", 0.5);
        double halfAngle = Math.toRadians(Math.min(180, number(values, "angle", 0.53))) / 2;
        boolean normalised = number(values, "normalize", 0) != 0;
        // The area that is seen from the front, over the whole area where that divides the luminance.
        double seen =
                switch (type) {
                    case "DistantLight" ->
                        normalised || halfAngle == 0 ? 1 : Math.PI * Math.pow(Math.sin(halfAngle), 2);
                    case "SphereLight" -> normalised ? 0.25 : Math.PI * radius * radius;
                    case "CylinderLight" -> normalised ? 1 / Math.PI : 2 * radius * number(values, "length", 1);
                    case "DiskLight" -> normalised ? 1 : Math.PI * radius * radius;
                    default -> normalised ? 1 : number(values, "width", 1) * number(values, "height", 1);
                };
        double cone =
                number(values, "shaping:cone:angle", type.equals("RectLight") || type.equals("DiskLight") ? 90 : 180);
        double outer = Math.toRadians(Math.min(90, cone));
        double[] color = values.numbers(input(values, "color"), 1, 1, 1);
        if (number(values, "enableColorTemperature", 0) != 0) {
            report.skipped(
                    Noun.of("colour temperature"),
                    "",
                    " has a colour temperature, which is not applied to its colour.");
        }
        return new Light(
                values.prim().name(),
                distant ? Light.Kind.DIRECTIONAL : cone <= 90 ? Light.Kind.SPOT : Light.Kind.POINT,
                new LinearRgb(color[0], color[1], color[2]),
                number(values, "intensity", distant ? 50_000 : 1)
                        * Math.pow(2, number(values, "exposure", 0))
                        * seen
                        * (distant ? 1 : metresPerUnit * metresPerUnit),
                Double.POSITIVE_INFINITY,
                outer * (1 - Math.max(0.001, Math.min(1, number(values, "shaping:cone:softness", 0)))),
                outer);
    }

    private static double number(Values values, String name, double otherwise) {
        return values.number(input(values, name), otherwise);
    }

    /** Files from before 2021 have no prefix. */
    private static String input(Values values, String name) {
        return values.states("inputs:" + name) ? "inputs:" + name : name;
    }
}
