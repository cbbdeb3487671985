package scenelens.scene.rig;

/**
 * A camera, which looks along its node's negative z with y up.
 *
 * @param height the vertical field of view in radians, or for a parallel one the view's height in scene units
 * @param aspect width over height; 0 where the window decides
 * @param far infinite where the file states none
 */
public record Lens(String name, boolean parallel, double height, double aspect, double near, double far) {
    Lens scaled(double factor) {
        return new Lens(name, parallel, parallel ? factor * height : height, aspect, factor * near, factor * far);
    }
}
