package scenelens.format.fbx.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

/**
 * A geometry's polygons.
 *
 * @param points the control point at each corner
 * @param starts each polygon's first corner, and then the number of corners
 */
record Polygons(int[] points, int[] starts) {

    /** Takes over a {@code PolygonVertexIndex}, in which the complement of an index ends a polygon. */
    static Polygons of(int[] stated) {
        int count = 0;
        for (int corner = 0; corner < stated.length; corner++) {
            count += stated[corner] < 0 || corner + 1 == stated.length ? 1 : 0;
        }
        int[] starts = new int[count + 1];
        for (int corner = 0, polygon = 0; corner < stated.length; corner++) {
            if (stated[corner] < 0) {
                stated[corner] = ~stated[corner];
                starts[++polygon] = corner + 1;
            }
        }
        starts[count] = stated.length;
        return new Polygons(stated, starts);
    }

    int count() {
        return starts.length - 1;
    }

    int size(int polygon) {
        return starts[polygon + 1] - starts[polygon];
    }

    /** The corner that follows one of a polygon's. */
    int next(int polygon, int corner) {
        return corner + 1 < starts[polygon + 1] ? corner + 1 : starts[polygon];
    }

    /** A primitive for each polygon. Those of two corners or one, as Blender writes loose edges, are lines and points. */
    List<PrimitiveSet> sets() {
        List<PrimitiveSet> sets = new ArrayList<>();
        for (int first = 0, end; first < count(); first = end) {
            int size = size(first);
            boolean alike = true;
            for (end = first + 1; end < count() && Math.min(3, size(end)) == Math.min(3, size); end++) {
                alike &= size(end) == size;
            }
            int corner = starts[first];
            sets.add(
                    alike && size <= 4
                            ? new PrimitiveSet.Range(
                                    List.of(Mode.POINTS, Mode.LINES, Mode.TRIANGLES, Mode.QUADS)
                                            .get(size - 1),
                                    corner,
                                    starts[end] - corner)
                            : new PrimitiveSet.Runs(
                                    Mode.POLYGON,
                                    corner,
                                    Arrays.stream(starts, first, end + 1)
                                            .map(start -> start - corner)
                                            .toArray()));
        }
        return sets;
    }
}
