package scenelens.format.hair;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import scenelens.format.ListingBuilder;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Hair;
import scenelens.util.IntList;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Mitsuba 0.x binary hair: {@code BINARY_HAIR}, a vertex count, and float triples with an infinity between strands. */
public final class BinaryHair {
    static final String MAGIC = "BINARY_HAIR";
    private static final int HEADER_BYTES = MAGIC.length() + Integer.BYTES;

    private BinaryHair() {}

    static Asset read(ByteSource source, ReadContext context) throws IOException {
        ByteCursor in = new ByteCursor(source, ByteOrder.LITTLE_ENDIAN, context.progress());
        long stated = in.seek(MAGIC.length()).readUnsignedInt();
        // A vertex takes at most four floats, so whatever lies beyond those is never read.
        long floats = Math.min((source.size() - HEADER_BYTES) / Float.BYTES, 4 * stated);
        Limits.check("the number of coordinates", floats, context.limits().arrayEntries());
        float[] values = in.readFloats((int) floats);
        long firstPoint = HEADER_BYTES + (values.length > 0 && Float.isInfinite(values[0]) ? Float.BYTES : 0L);
        IntList starts = new IntList();
        int vertices = 0;
        int at = 0;
        for (; vertices < stated && at < values.length; vertices++) {
            boolean marker = Float.isInfinite(values[at]);
            int first = marker ? at + 1 : at;
            if (first + 3 > values.length) {
                break;
            } else if (marker || vertices == 0) {
                starts.add(vertices);
            }
            for (int c = 0; c < 3; c++) {
                values[3 * vertices + c] = values[first + c];
            }
            at = first + 3;
        }
        starts.add(vertices);
        long end = HEADER_BYTES + (long) at * Float.BYTES;
        if (vertices < stated) {
            HairAssets.damaged(
                    context,
                    end,
                    "The file ends after " + Words.grouped(vertices) + " of its "
                            + Words.count(stated, "vertex", "vertices") + ", so Mitsuba refuses it. Export it again.");
        } else if (source.size() - end > Float.BYTES) {
            HairAssets.damaged(
                    context,
                    end,
                    "The header counts " + Words.count(stated, "vertex", "vertices") + ", but "
                            + Words.bytes(source.size() - end)
                            + " follow them, which Mitsuba never reads. Export the file again.");
        }
        Hair hair = HairAssets.hair(context, Arrays.copyOf(values, 3 * vertices), starts.toArray(), null, null);
        Asset asset = HairAssets.asset(context, HairAssets.BINARY, hair, List.of(), UpAxis.Y);
        return asset.withSource(ListingBuilder.source(asset, out -> {
            out.add(0, 0, MAGIC);
            out.add(MAGIC.length(), 0, Words.count(stated, "vertex", "vertices"));
            HairOutline.strands(asset, firstPoint, Float.BYTES, out);
        }));
    }

    /** The points must be finite, or they would read back as markers. Leaves the stream open. */
    public static void write(Hair hair, OutputStream out, Progress progress) throws IOException {
        BinarySink sink = new BinarySink(out, 3L * Float.BYTES * hair.points().rows(), progress);
        sink.room()
                .put(MAGIC.getBytes(StandardCharsets.US_ASCII))
                .putInt(hair.points().rows());
        for (int strand = 0; strand < hair.strandCount(); strand++) {
            if (strand > 0) {
                sink.room().putFloat(Float.POSITIVE_INFINITY);
            }
            for (int row = hair.starts()[strand]; row < hair.starts()[strand + 1]; row++) {
                sink.triple(hair.points(), row);
            }
        }
        sink.flush();
    }
}
