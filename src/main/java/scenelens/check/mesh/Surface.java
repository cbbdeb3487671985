package scenelens.check.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import scenelens.check.Placements;
import scenelens.check.RealFaces;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.FirstEqual;
import scenelens.geometry.topology.UsedRows;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.Sorted;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/**
 * The faces of all meshes that share one position array and one place, as one mesh. An OBJ's groups share the file's
 * positions, so the edge between two groups has two faces and is no boundary. Faces with an index out of range and the
 * triangles that join strips are left out. A <b>point</b> is a position row that these faces use, numbered from 0.
 */
final class Surface {
    private final List<Instance> parts;
    /** Each part's first face, and the face count at the end. */
    private final int[] partStarts;
    /** Each face's number in its own mesh. */
    private final int[] sourceFaces;

    private final int[] starts;
    private final DataArray array;

    /** Each corner's row of the array. */
    private final int[] rows;

    private final Mesh mesh;
    private final UsedRows used;
    private final int[] points;
    private final Progress progress;
    private final Lazy<int[]> twins = new Lazy<>();
    private final Lazy<Surface> welded = new Lazy<>();

    /** Meshes join where all of this is equal. {@code choice} is the child of a switch or level of detail above. */
    private record Place(DataArray positions, Matrix4dc world, NodePath choice) {}

    private Surface(
            List<Instance> parts, int[] partStarts, int[] sourceFaces, int[] starts, int[] rows, Progress progress) {
        this.progress = progress;
        this.parts = parts;
        this.partStarts = partStarts;
        this.sourceFaces = sourceFaces;
        this.starts = starts;
        this.rows = rows;
        array = ((Mesh) parts.get(0).shape()).positions().array();
        mesh = new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, array, rows)),
                List.of(new PrimitiveSet.Runs(Mode.POLYGON, 0, starts)));
        used = UsedRows.of(mesh);
        progress.checkCancelled();
        points = new int[rows.length];
        for (int corner = 0; corner < rows.length; corner++) {
            points[corner] = used.id(rows[corner]);
        }
    }

    /** The parts of each surface of an asset. */
    static List<List<Instance>> partsOf(Asset asset) {
        Map<Place, List<Instance>> byPlace = new LinkedHashMap<>();
        for (Instance instance : Placements.ofMeshes(asset)) {
            Place place = new Place(((Mesh) instance.shape()).positions().array(), instance.world(), choice(instance));
            byPlace.computeIfAbsent(place, unused -> new ArrayList<>()).add(instance);
        }
        return List.copyOf(byPlace.values());
    }

    private static NodePath choice(Instance instance) {
        NodePath choice = NodePath.ROOT;
        NodePath path = NodePath.ROOT;
        AssetNode node = instance.asset().root();
        for (Id step : instance.path().node().steps()) {
            path = path.down(step);
            choice = node.shownChildren() == null ? choice : path;
            node = node.children().get(node.childIndex(step));
        }
        return choice;
    }

    /** Cancelling {@code progress} also stops what the surface works out later. */
    static Surface join(List<Instance> parts, Progress progress) {
        int[] partStarts = new int[parts.size() + 1];
        List<Mesh> meshes = parts.stream().map(part -> (Mesh) part.shape()).toList();
        int faceCount = meshes.stream().mapToInt(mesh -> mesh.faces().count()).sum();
        int[] sourceFaces = new int[faceCount];
        int[] starts = new int[faceCount + 1];
        int[] rows = new int
                [meshes.stream().mapToInt(mesh -> mesh.faces().cornerCount()).sum()];
        int joined = 0;
        for (int part = 0; part < meshes.size(); part++) {
            progress.checkCancelled();
            Elements faces = meshes.get(part).faces();
            int[] own = meshes.get(part).positions().rows(faces);
            BitSet leftOut = RealFaces.leftOut(meshes.get(part));
            for (int from = leftOut.nextClearBit(0), to; from < faces.count(); from = leftOut.nextClearBit(to)) {
                to = leftOut.nextSetBit(from) < 0 ? faces.count() : leftOut.nextSetBit(from);
                System.arraycopy(own, faces.start(from), rows, starts[joined], faces.start(to) - faces.start(from));
                for (int face = from; face < to; face++, joined++) {
                    sourceFaces[joined] = face;
                    starts[joined + 1] = starts[joined] + faces.size(face);
                }
            }
            partStarts[part + 1] = joined;
        }
        return new Surface(
                parts,
                partStarts,
                first(sourceFaces, joined),
                first(starts, joined + 1),
                first(rows, starts[joined]),
                progress);
    }

    private static int[] first(int[] values, int count) {
        return count == values.length ? values : Arrays.copyOf(values, count);
    }

    /** The joined mesh. Its vertices are its corners. */
    Mesh mesh() {
        return mesh;
    }

    Edges edges() {
        return mesh.derived(Edges.class, unused -> new Edges(mesh.faces(), points, pointCount(), progress));
    }

    List<Instance> parts() {
        return parts;
    }

    int faceCount() {
        return sourceFaces.length;
    }

    /** A face's first corner; the face count gives the corner count. */
    int start(int face) {
        return starts[face];
    }

    int cornerCount() {
        return points.length;
    }

    int pointCount() {
        return used.count();
    }

    int point(int corner) {
        return points[corner];
    }

    /** A point's row in the position array. */
    int row(int point) {
        return used.row(point);
    }

    Vector3d position(int corner, Vector3d into) {
        return array.get(rows[corner], into);
    }

    int face(int corner) {
        return mesh.faces().elementAt(corner);
    }

    int part(int face) {
        return Sorted.floor(partStarts, face);
    }

    Mesh sourceMesh(int face) {
        return (Mesh) parts.get(part(face)).shape();
    }

    int sourceFace(int face) {
        return sourceFaces[face];
    }

    /** A corner's number in its own mesh. */
    int sourceCorner(int corner) {
        int face = face(corner);
        return sourceMesh(face).faces().start(sourceFaces[face]) + corner - starts[face];
    }

    int sourceVertex(int corner) {
        return sourceMesh(face(corner)).faces().vertex(sourceCorner(corner));
    }

    /** For each point, the first one at the same coordinates where both lie on a boundary; else the point itself. */
    int[] twins() {
        return twins.get(() -> {
            Edges edges = edges();
            BitSet open = new BitSet();
            for (int corner = 0; corner < points.length; corner++) {
                if (edges.neighbour(corner) == corner) {
                    open.set(points[corner]);
                    open.set(points[edges.end(corner)]);
                }
            }
            return FirstEqual.among(
                    open,
                    pointCount(),
                    point -> FirstEqual.hashRow(array, row(point)),
                    (a, b) -> FirstEqual.sameRow(array, row(a), row(b)));
        });
    }

    /** The same faces and corners with every point replaced by its twin, which closes seams. */
    Surface welded() {
        return welded.get(() -> {
            int[] first = twins();
            if (IntStream.range(0, first.length).allMatch(point -> first[point] == point)) {
                return this;
            }
            int[] joined = new int[points.length];
            Arrays.setAll(joined, corner -> row(first[points[corner]]));
            return new Surface(parts, partStarts, sourceFaces, starts, joined, progress);
        });
    }
}
