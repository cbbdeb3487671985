package scenelens.drawing.planar;

import java.util.Arrays;
import scenelens.util.DisjointSets;
import scenelens.util.IntList;
import scenelens.work.Progress;

/**
 * Gives the small patches of a texture the colour of a neighbour, the least noticeable first. A patch is judged by its
 * area and by how much it stands out, so that grain goes and the pupil of an eye stays.
 */
public final class Specks {
    /** A patch that differs from its neighbour by this many levels is a speck below the given area. */
    private static final double USUAL_CONTRAST = 32;

    private static final int ROUNDS = 4;

    private Specks() {}

    /**
     * Changes the {@link Regions paints} of the faces.
     *
     * @param speck in grid steps squared
     */
    public static void merge(PlaneGraph graph, Faces faces, long[] paints, double speck, Progress progress) {
        // Faces of one paint stay together, so only the borders between paints need another look.
        DisjointSets sets = new DisjointSets(paints.length);
        IntList borders = new IntList();
        for (int half = 0; half < graph.halfCount(); half += 2) {
            if (paints[faces.of(half)] == paints[faces.of(half ^ 1)]) {
                sets.join(faces.of(half), faces.of(half ^ 1));
            } else {
                borders.add(half);
                borders.add(half ^ 1);
            }
        }
        for (int round = ROUNDS - 1; round >= 0; round--) {
            progress.checkCancelled();
            int[] patches = new int[paints.length];
            Arrays.setAll(patches, sets::find);
            mergeOnce(graph, faces, borders, patches, paints, speck / (1 << Math.max(0, round - 1)));
            for (int i = 0; i < borders.size(); i += 2) {
                if (paints[faces.of(borders.get(i))] == paints[faces.of(borders.get(i + 1))]) {
                    sets.join(faces.of(borders.get(i)), faces.of(borders.get(i + 1)));
                }
            }
        }
    }

    /** The distance between two colours, in levels of one component. */
    private static double contrast(long one, long other) {
        int most = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            most = Math.max(most, Math.abs(((int) one >> shift & 255) - ((int) other >> shift & 255)));
        }
        return most;
    }

    private static void mergeOnce(
            PlaneGraph graph, Faces faces, IntList borders, int[] patches, long[] paints, double speck) {
        double[] areas = new double[paints.length];
        for (int face = 0; face < paints.length; face++) {
            areas[patches[face]] += faces.area(face);
        }
        int[] hosts = new int[paints.length];
        Arrays.fill(hosts, -1);
        double[] least = new double[paints.length];
        Arrays.fill(least, speck * USUAL_CONTRAST);
        for (int i = 0; i < borders.size(); i++) {
            int half = borders.get(i);
            int patch = patches[faces.of(half)];
            int beyond = patches[faces.of(half ^ 1)];
            boolean larger = areas[beyond] > areas[patch] || (areas[beyond] == areas[patch] && beyond < patch);
            boolean samePartAndAlpha = paints[patch] >> 24 == paints[beyond] >> 24;
            if (larger && graph.label(half) == Segments.SOFT && samePartAndAlpha) {
                double notice = areas[patch] * Math.max(USUAL_CONTRAST / 4, contrast(paints[patch], paints[beyond]));
                if (notice < least[patch]) {
                    least[patch] = notice;
                    hosts[patch] = beyond;
                }
            }
        }
        long[] before = paints.clone();
        for (int face = 0; face < paints.length; face++) {
            int host = hosts[patches[face]];
            // A host that is itself given away is judged again in the next round, with its new colour.
            if (host >= 0 && hosts[host] < 0) {
                paints[face] = before[host];
            }
        }
    }
}
