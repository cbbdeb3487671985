package scenelens.format.fbx.mesh;

import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.scene.shape.IntRuns;
import scenelens.util.DisjointSets;
import scenelens.util.LongIntMap;
import scenelens.util.Sorted;

/** Turns a smoothing element into the model's groups, in which only faces of one number are smooth with each other. */
final class Smoothing {
    private static final String ARRAY = "Smoothing";

    private Smoothing() {}

    /** Where normals say it all, the file's numbers are kept, and hard edges need no groups. */
    static @Nullable IntRuns groups(LayerElement element, FbxRecord geometry, Polygons polygons, boolean hasNormals)
            throws IOException {
        if (element.mapping() != LayerElement.Mapping.EDGE) {
            // They are bit masks, as in 3ds Max: faces are smooth where any bit is shared.
            IntRuns masks = element.perPolygon(ARRAY);
            return hasNormals || masks.values().allMatch(mask -> Integer.bitCount(mask) <= 1)
                    ? masks
                    : flood(polygons, (pair, polygon, other) -> (masks.get(polygon) & masks.get(other)) != 0);
        } else if (hasNormals) {
            return null;
        }
        int[] corners = geometry.child("Edges").numbers().ints();
        int[] soft = element.record().child(ARRAY).numbers().ints();
        BitSet softCorners = new BitSet();
        for (int edge = 0; edge < Math.min(corners.length, soft.length); edge++) {
            if (soft[edge] != 0 && corners[edge] >= 0 && corners[edge] < polygons.points().length) {
                softCorners.set(corners[edge]);
            }
        }
        return flood(polygons, (pair, polygon, other) -> softCorners.get(pair[0]) || softCorners.get(pair[1]));
    }

    private interface EdgeTest {
        /** {@code corners} are where the edge begins in each of the two polygons. */
        boolean isSoft(int[] corners, int polygon, int other);
    }

    /** A group for each region that soft edges join. */
    private static IntRuns flood(Polygons polygons, EdgeTest test) {
        DisjointSets regions = new DisjointSets(polygons.count());
        LongIntMap firstCorners = new LongIntMap();
        for (int polygon = 0; polygon < polygons.count(); polygon++) {
            for (int corner = polygons.starts()[polygon]; corner < polygons.starts()[polygon + 1]; corner++) {
                int from = polygons.points()[corner];
                int to = polygons.points()[polygons.next(polygon, corner)];
                int first = firstCorners.putIfAbsent(LongIntMap.pair(Math.min(from, to), Math.max(from, to)), corner);
                int other = Sorted.floor(polygons.starts(), first);
                if (other != polygon && test.isSoft(new int[] {corner, first}, polygon, other)) {
                    regions.join(polygon, other);
                }
            }
        }
        IntRuns.Builder groups = new IntRuns.Builder(1);
        for (int polygon = 0; polygon < polygons.count(); polygon++) {
            groups.set(polygon, regions.find(polygon) + 1);
        }
        return groups.build();
    }
}
