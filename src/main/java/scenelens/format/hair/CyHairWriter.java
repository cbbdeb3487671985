package scenelens.format.hair;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import scenelens.format.io.FileException;
import scenelens.scene.Rgb;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Writes cyHair. What is the same on every strand or point goes into the header instead of an array. */
final class CyHairWriter {
    private static final int MOST_SEGMENTS = 0xFFFF;

    private CyHairWriter() {}

    static void write(Groom groom, Rgb color, double transparency, String info, OutputStream out, Progress progress)
            throws IOException {
        Hair hair = groom.hair();
        DataArray colors = hair.colors();
        int rows = hair.points().rows();
        IntSummaryStatistics segments = IntStream.range(0, hair.strandCount())
                .map(strand -> hair.size(strand) - 1)
                .summaryStatistics();
        boolean uneven = segments.getMin() < segments.getMax();
        if (uneven && segments.getMax() > MOST_SEGMENTS) {
            throw new FileException(
                    "a strand has " + Words.grouped(segments.getMax()) + " segments, and cyHair holds at most "
                            + Words.grouped(MOST_SEGMENTS) + ". Resample with --hair-points");
        }
        boolean tapered = groom.radiusVaries();
        boolean translucent = colors != null && colors.components() > 3;
        int flags = CyHair.POINTS
                | (uneven ? CyHair.SEGMENTS : 0)
                | (tapered ? CyHair.THICKNESS : 0)
                | (translucent ? CyHair.TRANSPARENCY : 0)
                | (colors != null ? CyHair.COLORS : 0);
        byte[] bytes = new byte[CyHair.HEADER_BYTES];
        ByteBuffer header = ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(CyHair.MAGIC.getBytes(StandardCharsets.US_ASCII));
        header.putInt(hair.strandCount()).putInt(rows).putInt(flags).putInt(uneven ? 0 : segments.getMax());
        header.putFloat((float) (2 * groom.meanRadius())).putFloat((float) transparency);
        header.putFloat((float) color.red()).putFloat((float) color.green()).putFloat((float) color.blue());
        // The encoder stops at a whole character, and the last byte stays a terminator.
        StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(info), header.limit(CyHair.HEADER_BYTES - 1), true);
        out.write(bytes);

        BinarySink sink = new BinarySink(out, (colors == null ? 12L : 24L) * rows, progress);
        for (int strand = 0; uneven && strand < hair.strandCount(); strand++) {
            sink.room().putShort((short) (hair.size(strand) - 1));
        }
        for (int row = 0; row < rows; row++) {
            sink.triple(hair.points(), row);
        }
        for (int row = 0; tapered && row < rows; row++) {
            sink.room().putFloat((float) (2 * groom.radius(row)));
        }
        for (int row = 0; colors != null && translucent && row < rows; row++) {
            sink.room().putFloat((float) (1 - colors.get(row, 3)));
        }
        for (int row = 0; colors != null && row < rows; row++) {
            sink.triple(colors, row);
        }
        sink.flush();
    }
}
