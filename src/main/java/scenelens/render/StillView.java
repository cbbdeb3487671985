package scenelens.render;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.section.SectionPlane;

/**
 * What a still picture looks at, and how many pixels it has.
 *
 * @param clip removes what lies on the side of its normal
 * @param backFaces false to leave out all faces that turn their back on the camera
 */
public record StillView(
        Camera camera, int width, int height, @Nullable SectionPlane clip, boolean backFaces) {
    /** The share of the way to the camera's target within which a perspective view shows nothing. */
    public static final double NEAREST_SHARE = 0.01;

    public StillView halved() {
        return new StillView(camera, (width + 1) / 2, (height + 1) / 2, clip, backFaces);
    }

    double nearestDepth() {
        return camera.isOrthographic() ? Double.NEGATIVE_INFINITY : NEAREST_SHARE * camera.distance();
    }

    /** Pixels per unit of length, at a w of 1. */
    double scale() {
        return height / camera.heightAt(1);
    }

    /**
     * From the world to (x w, y w, depth, w), with x and y in pixels from the top left. Whole x and y are where a pass
     * samples the pixels: their centres in the first, and then spread over them by the R2 sequence (Roberts, 2018).
     */
    Matrix4d toScreen(int pass) {
        double centreX = width / 2.0 - (0.5 + pass * 0.7548776662) % 1;
        double centreY = height / 2.0 - (0.5 + pass * 0.5698402910) % 1;
        Vector4d depth = plane(camera.forward());
        Vector4d w = camera.isOrthographic() ? new Vector4d(0, 0, 0, 1) : depth;
        return new Matrix4d(
                        plane(camera.right()).mul(scale()).fma(centreX, w),
                        plane(camera.upward()).mul(-scale()).fma(centreY, w),
                        depth,
                        w)
                .transpose();
    }

    /** The height over the clipping plane, as a function of a point of a placed shape; never positive without one. */
    Vector4d clipIn(Matrix4dc world) {
        return clip == null
                ? new Vector4d(0)
                : new Vector4d(clip.normal(), -clip.normal().dot(clip.point())).mulTranspose(world);
    }

    private Vector4d plane(Vector3dc direction) {
        return new Vector4d(direction, -direction.dot(camera.eye()));
    }
}
