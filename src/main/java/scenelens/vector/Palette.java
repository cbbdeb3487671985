package scenelens.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector4d;
import scenelens.scene.Rgb;
import scenelens.work.Progress;

/** A few colours that stand for many: k-means, started as Arthur and Vassilvitskii do (2007), from a fixed seed. */
final class Palette {
    private static final int ROUNDS = 8;

    private final List<Vector3d> colors = new ArrayList<>();

    /** From samples of red, green and blue between 0 and 1. */
    Palette(List<Vector3d> samples, int size, Progress progress) {
        seed(samples, size);
        for (int round = 0; round < ROUNDS; round++) {
            progress.checkCancelled();
            List<Vector4d> sums =
                    Stream.generate(() -> new Vector4d(0)).limit(colors.size()).toList();
            samples.forEach(
                    sample -> sums.get(nearest(sample.x, sample.y, sample.z)).add(sample.x, sample.y, sample.z, 1));
            for (int i = 0; i < colors.size(); i++) {
                Vector4d sum = sums.get(i);
                if (sum.w > 0) {
                    colors.get(i).set(sum.x, sum.y, sum.z).div(sum.w);
                }
            }
        }
    }

    int nearest(double red, double green, double blue) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < colors.size(); i++) {
            double distance = colors.get(i).distanceSquared(red, green, blue);
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    double distanceSquared(int index, Vector4d color) {
        return colors.get(index).distanceSquared(color.x, color.y, color.z);
    }

    /** {@code 0xRRGGBB}. */
    int rgb(int index) {
        Vector3d color = colors.get(index);
        return new Rgb(color.x, color.y, color.z).argb() & 0xFFFFFF;
    }

    private void seed(List<Vector3d> samples, int size) {
        Random random = new Random(1);
        double[] distances = new double[samples.size()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        colors.add(samples.isEmpty() ? new Vector3d(1) : new Vector3d(samples.get(0)));
        while (colors.size() < size) {
            Vector3d newest = colors.get(colors.size() - 1);
            Arrays.setAll(distances, i -> Math.min(distances[i], newest.distanceSquared(samples.get(i))));
            double total = Arrays.stream(distances).sum();
            // Colours that differ by a level or two would only add borders.
            if (Arrays.stream(distances).max().orElse(0) < 1e-4) {
                return;
            }
            int chosen = 0;
            for (double left = random.nextDouble() * total;
                    chosen < distances.length - 1 && left >= distances[chosen];
                    chosen++) {
                left -= distances[chosen];
            }
            colors.add(new Vector3d(samples.get(chosen)));
        }
    }
}
