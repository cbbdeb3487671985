package scenelens.ui.uv;

import org.joml.Vector3d;
import scenelens.scene.Bounds;

/**
 * The part of UV space that a picture shows. V points up, and y in the picture down.
 *
 * @param scale pixels per unit
 */
public record UvWindow(double centreU, double centreV, double scale, int width, int height) {
    public static UvWindow framing(Bounds bounds, int width, int height) {
        Vector3d size = bounds.size().max(new Vector3d(1e-3));
        return new UvWindow(
                bounds.center().x,
                bounds.center().y,
                limited(0.92 * Math.min(width / size.x, height / size.y)),
                width,
                height);
    }

    public double x(double u) {
        return width / 2.0 + (u - centreU) * scale;
    }

    public double y(double v) {
        return height / 2.0 - (v - centreV) * scale;
    }

    public double u(double x) {
        return centreU + (x - width / 2.0) / scale;
    }

    public double v(double y) {
        return centreV - (y - height / 2.0) / scale;
    }

    public UvWindow panned(double dx, double dy) {
        return new UvWindow(centreU - dx / scale, centreV + dy / scale, scale, width, height);
    }

    /** Zooms so that the point under the pixel stays there. */
    public UvWindow zoomed(double factor, double x, double y) {
        UvWindow closer = new UvWindow(centreU, centreV, limited(scale * factor), width, height);
        return closer.panned(x - closer.x(u(x)), y - closer.y(v(y)));
    }

    public UvWindow resized(int newWidth, int newHeight) {
        return new UvWindow(centreU, centreV, scale, newWidth, newHeight);
    }

    private static double limited(double scale) {
        return Math.max(1e-4, Math.min(1e8, scale));
    }
}
