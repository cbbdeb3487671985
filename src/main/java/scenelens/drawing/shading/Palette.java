package scenelens.drawing.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import scenelens.scene.Rgb;
import scenelens.work.Progress;

/** A few colours that stand for many: k-means, started as Arthur and Vassilvitskii do (2007), from a fixed seed. */
final class Palette {
    /** Red, green and blue from 0 to 1 in sRGB, and then the same of the glow. */
    static final int COMPONENTS = 6;

    private static final int ROUNDS = 8;

    /** No colour is added once all but a few samples are this close to one: finer steps only add borders. */
    private static final double CLOSE = 15 / 255.0;

    private final List<double[]> colors = new ArrayList<>();

    Palette(List<double[]> samples, int size, Progress progress) {
        seed(samples, size);
        for (int round = 0; round < ROUNDS; round++) {
            progress.checkCancelled();
            double[][] sums = new double[colors.size()][COMPONENTS];
            int[] counts = new int[colors.size()];
            for (double[] sample : samples) {
                int nearest = nearest(sample);
                counts[nearest]++;
                Arrays.setAll(sums[nearest], c -> sums[nearest][c] + sample[c]);
            }
            IntStream.range(0, counts.length)
                    .filter(i -> counts[i] > 0)
                    .forEach(i -> Arrays.setAll(colors.get(i), c -> sums[i][c] / counts[i]));
        }
    }

    int size() {
        return colors.size();
    }

    int nearest(double[] color) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < colors.size(); i++) {
            double distance = distanceSquared(i, color);
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    double distanceSquared(int index, double[] color) {
        double[] own = colors.get(index);
        double sum = 0;
        for (int c = 0; c < COMPONENTS; c++) {
            sum += (own[c] - color[c]) * (own[c] - color[c]);
        }
        return sum;
    }

    Rgb color(int index) {
        double[] own = colors.get(index);
        return new Rgb(own[0], own[1], own[2]);
    }

    Rgb glow(int index) {
        double[] own = colors.get(index);
        return new Rgb(own[3], own[4], own[5]);
    }

    private void seed(List<double[]> samples, int size) {
        Random random = new Random(1);
        double[] distances = new double[samples.size()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        colors.add(
                samples.isEmpty()
                        ? new double[] {1, 1, 1, 0, 0, 0}
                        : samples.get(0).clone());
        while (colors.size() < size) {
            Arrays.setAll(distances, i -> Math.min(distances[i], distanceSquared(colors.size() - 1, samples.get(i))));
            Arrays.setAll(distances, i -> distances[i] < CLOSE * CLOSE ? 0 : distances[i]);
            double total = Arrays.stream(distances).sum();
            if (Arrays.stream(distances).filter(distance -> distance > 0).count() <= samples.size() / 5000) {
                return;
            }
            int chosen = 0;
            for (double left = random.nextDouble() * total;
                    chosen < distances.length - 1 && left >= distances[chosen];
                    chosen++) {
                left -= distances[chosen];
            }
            colors.add(samples.get(chosen).clone());
        }
    }
}
