package scenelens.drawing.lines;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.spatial.Bvh;
import scenelens.geometry.spatial.Ray;
import scenelens.geometry.topology.Edges;
import scenelens.util.IntList;
import scenelens.work.Progress;

/** Finds the open edges that run along each other, as those of a tessellated part's patches and of T-junctions do. */
public final class Cracks {
    private static final double PARALLEL = 0.9;

    private final ViewMesh viewMesh;
    private final double widthPx;
    private final int[] open;
    private final Bvh tree;

    /** Another open edge, and the shares of this one between which it runs along it. */
    public record Mate(int corner, double start, double end) {}

    public Cracks(ViewMesh viewMesh, Edges edges, double widthPx, Progress progress) {
        this.viewMesh = viewMesh;
        this.widthPx = widthPx;
        IntList found = new IntList();
        for (int corner = 0; corner < 3 * viewMesh.count; corner++) {
            if (edges.neighbour(corner) == corner && !viewMesh.isCap(corner / 3)) {
                found.add(corner);
            }
        }
        open = found.toArray();
        tree = Bvh.over(
                open.length,
                (item, box) -> {
                    box.add(viewMesh.point(open[item], new Vector3d()));
                    box.add(viewMesh.point(ViewMesh.next(open[item]), new Vector3d()));
                },
                progress);
    }

    public List<Mate> mates(int corner) {
        Vector3d from = viewMesh.point(corner, new Vector3d());
        Vector3d along =
                viewMesh.point(ViewMesh.next(corner), new Vector3d()).sub(from).normalize();
        double length = viewMesh.length(corner);
        // Half a triangle's width would reach the edges of its own neighbours.
        double width = Math.max(
                viewMesh.contact,
                Math.min(
                        widthPx * Math.abs(viewMesh.projection.pixelAt(from.z)),
                        viewMesh.area(corner / 3) / length / 2));
        List<Mate> mates = new ArrayList<>();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d point = new Vector3d();
        tree.nearest(new Ray(from, along, 0, length, width, 0), item -> {
            double first = viewMesh.point(open[item], a).sub(from).dot(along);
            double last = viewMesh.point(ViewMesh.next(open[item]), b).sub(from).dot(along);
            double start = Math.max(0, Math.min(first, last));
            double end = Math.min(length, Math.max(first, last));
            if (open[item] / 3 != corner / 3
                    && end - start > viewMesh.contact
                    && Math.abs(last - first) > PARALLEL * a.distance(b)
                    && a.lerp(b, (start - first) / (last - first), point)
                                    .cross(along)
                                    .length()
                            <= width
                    && a.lerp(b, (end - first) / (last - first), point)
                                    .cross(along)
                                    .length()
                            <= width) {
                mates.add(new Mate(open[item], start / length, end / length));
            }
            return Double.POSITIVE_INFINITY;
        });
        return mates;
    }
}
