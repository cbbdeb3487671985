package scenelens.ui.wizard;

/**
 * Where a picture lies in its view.
 *
 * @param x the view's coordinate of the picture's left edge
 * @param scale pixels of the view for one of the picture
 */
record Zoom(double x, double y, double scale) {
    private static final double BORDER = 12;
    private static final double MOST = 512;

    static Zoom fitting(Picture picture, double width, double height) {
        double scale = Math.max(
                1e-6, Math.min((width - 2 * BORDER) / picture.width(), (height - 2 * BORDER) / picture.height()));
        return new Zoom((width - scale * picture.width()) / 2, (height - scale * picture.height()) / 2, scale);
    }

    /** Scales about a point of the view, which stays where it is. */
    Zoom scaled(double factor, double aboutX, double aboutY, Zoom fitting) {
        double allowed = Math.max(fitting.scale / 4, Math.min(Math.max(MOST, fitting.scale), scale * factor)) / scale;
        return new Zoom(aboutX + (x - aboutX) * allowed, aboutY + (y - aboutY) * allowed, scale * allowed);
    }

    Zoom moved(double right, double down) {
        return new Zoom(x + right, y + down, scale);
    }
}
