package scenelens.geometry.hair;

import java.util.Arrays;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** Gives every strand the same number of vertices, evenly spaced along its length. */
public final class Resampling {
    private static final int STRANDS_PER_TASK = 4096;

    private Resampling() {}

    /** Root and tip stay where they are; radii and colours are interpolated. The points must be finite. */
    public static Hair resample(Hair hair, int vertices, Progress progress) {
        int[] starts = new int[hair.strandCount() + 1];
        Arrays.setAll(starts, strand -> Math.multiplyExact(strand, vertices));
        double[] places = new double[starts[hair.strandCount()]];
        Parallel.ranges(hair.strandCount(), STRANDS_PER_TASK, progress, (from, to) -> {
            for (int strand = from; strand < to; strand++) {
                place(hair, strand, vertices, places);
            }
        });
        return hair.mapArrays(starts, array -> interpolate(array, places), array -> array);
    }

    /** Finds each new vertex as an old row plus the fraction of the way to the next. */
    private static void place(Hair hair, int strand, int vertices, double[] places) {
        int row = hair.starts()[strand];
        int tip = hair.starts()[strand + 1] - 1;
        double spacing = Strands.length(hair, strand) / (vertices - 1);
        double passed = 0;
        places[strand * vertices] = row;
        for (int i = 1; i < vertices - 1; i++) {
            double length = 0;
            while (row < tip && passed + (length = Strands.segmentLength(hair.points(), row)) <= i * spacing) {
                passed += length;
                row++;
            }
            places[strand * vertices + i] = row < tip ? row + (i * spacing - passed) / length : tip;
        }
        places[(strand + 1) * vertices - 1] = tip;
    }

    private static DataArray interpolate(DataArray array, double[] places) {
        int components = array.components();
        float[] values = new float[Math.multiplyExact(places.length, components)];
        for (int i = 0; i < places.length; i++) {
            int row = (int) places[i];
            double fraction = places[i] - row;
            for (int c = 0; c < components; c++) {
                double start = array.get(row, c);
                values[i * components + c] =
                        (float) (fraction > 0 ? start + fraction * (array.get(row + 1, c) - start) : start);
            }
        }
        return DataArray.of(array.name(), components, values);
    }
}
