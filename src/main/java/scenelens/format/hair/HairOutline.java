package scenelens.format.hair;

import org.joml.Vector3d;
import scenelens.format.ListingBuilder;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;

/** Lists a binary hair file. */
final class HairOutline {
    private HairOutline() {}

    /** The points start at {@code offset}, with {@code gapBytes} between two strands. */
    static void strands(Asset asset, long offset, int gapBytes, ListingBuilder out) {
        for (Shape shape : asset.shapes()) {
            Hair hair = (Hair) shape;
            out.links()
                    .define(
                            out.links().to(hair),
                            out.add(
                                    offset,
                                    0,
                                    "points of " + Words.count(hair.strandCount(), "strand"),
                                    "3 floats each"));
            out.addEach(hair, hair.strandCount(), strand -> {
                int root = hair.starts()[strand];
                Vector3d at = hair.points().get(root, new Vector3d());
                return new Listing.Row(
                        offset + 3L * Float.BYTES * root + (long) gapBytes * strand,
                        "  strand " + strand + ": " + Words.count(hair.size(strand), "vertex", "vertices") + " from ("
                                + Words.numbers(at.x, at.y, at.z) + ")",
                        "");
            });
        }
    }

    /** A cyHair's arrays, as its header states them. */
    record CyLayout(int flags, long strands, long points) {
        void list(Asset asset, ListingBuilder out) {
            out.add(0, 0, "header: " + Words.count(strands, "strand") + ", " + Words.count(points, "point"));
            asset.stated().properties().forEach(property -> out.add(-1, 1, property.name() + ": " + property.text()));
            long offset = CyHair.HEADER_BYTES;
            offset += array(CyHair.SEGMENTS, "segment counts", offset, Short.BYTES * strands, out);
            HairOutline.strands(asset, offset, 0, out);
            offset += 3 * Float.BYTES * points;
            offset += array(CyHair.THICKNESS, "thickness", offset, Float.BYTES * points, out);
            offset += array(CyHair.TRANSPARENCY, "transparency", offset, Float.BYTES * points, out);
            array(CyHair.COLORS, "colours", offset, 3 * Float.BYTES * points, out);
        }

        /** Returns the bytes that it takes. */
        private long array(int flag, String name, long offset, long bytes, ListingBuilder out) {
            if ((flags & flag) == 0) {
                return 0;
            }
            out.add(offset, 0, name, Words.count(bytes, "byte"));
            return bytes;
        }
    }
}
