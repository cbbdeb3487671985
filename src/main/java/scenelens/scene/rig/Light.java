package scenelens.scene.rig;

import scenelens.scene.LinearRgb;

/**
 * A light, which shines along its node's negative z where it has a direction.
 *
 * @param intensity in candela, or in lux for a directional one
 * @param range infinite where the file states none
 * @param innerCone of a spot, in radians from its axis, as is {@code outerCone}
 */
public record Light(
        String name, Kind kind, LinearRgb color, double intensity, double range, double innerCone, double outerCone) {
    public enum Kind {
        DIRECTIONAL,
        POINT,
        SPOT
    }

    Light scaled(double factor) {
        return new Light(name, kind, color, intensity, factor * range, innerCone, outerCone);
    }
}
