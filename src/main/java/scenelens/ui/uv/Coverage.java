package scenelens.ui.uv;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** How much of each pixel some lines and polygons cover. Where they overlap the larger share counts. */
final class Coverage {
    private final int width;
    private final int height;
    private final float[] shares;

    Coverage(int width, int height) {
        this.width = width;
        this.height = height;
        shares = new float[width * height];
    }

    float at(int pixel) {
        return shares[pixel];
    }

    /** An antialiased line (Wu, 1991), at a cost bounded by the picture however far its ends lie outside. */
    void line(double x0, double y0, double x1, double y1) {
        if (Math.max(x0, x1) < -1
                || Math.max(y0, y1) < -1
                || Math.min(x0, x1) > width + 1
                || Math.min(y0, y1) > height + 1) {
            return;
        }
        boolean steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
        double from = steep ? y0 : x0;
        double to = steep ? y1 : x1;
        double side = steep ? x0 : y0;
        double slope = to == from ? 0 : ((steep ? x1 : y1) - side) / (to - from);
        int last = (int) Math.min(Math.max(from, to), (steep ? height : width) - 1);
        for (int along = (int) Math.max(0, Math.min(from, to)); along <= last; along++) {
            double across = side + (along + 0.5 - from) * slope - 0.5;
            int near = (int) Math.floor(across);
            float far = (float) (across - Math.floor(across));
            cover(steep ? near : along, steep ? along : near, 1 - far);
            cover(steep ? near + 1 : along, steep ? along : near + 1, far);
        }
    }

    void dot(double x, double y, int radius) {
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                cover((int) Math.floor(x + dx), (int) Math.floor(y + dy), 1);
            }
        }
    }

    /** Fills a polygon by the even-odd rule. */
    void polygon(double[] xs, double[] ys, float share) {
        double[] crossings = new double[xs.length];
        DoubleSummaryStatistics span = Arrays.stream(ys).summaryStatistics();
        for (int y = (int) Math.max(0, span.getMin()); y < Math.min(height, span.getMax()); y++) {
            int count = 0;
            for (int a = xs.length - 1, b = 0; b < xs.length; a = b++) {
                if ((ys[a] > y + 0.5) != (ys[b] > y + 0.5)) {
                    crossings[count++] = xs[a] + (y + 0.5 - ys[a]) / (ys[b] - ys[a]) * (xs[b] - xs[a]);
                }
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i < count; i += 2) {
                for (int x = (int) Math.max(0, crossings[i] + 0.5); x < Math.min(width, crossings[i + 1] - 0.5); x++) {
                    cover(x, y, share);
                }
            }
        }
    }

    private void cover(int x, int y, float share) {
        if (x >= 0 && y >= 0 && x < width && y < height) {
            shares[y * width + x] = Math.max(shares[y * width + x], share);
        }
    }
}
