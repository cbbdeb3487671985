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
import scenelens.util.IntList;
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
        DataArray array = ((Mesh) parts.get(0).shape()).positions().array();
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
        IntList sourceFaces = new IntList();
        IntList starts = new IntList();
        IntList rows = new IntList(parts.stream()
                .mapToInt(part -> ((Mesh) part.shape()).faces().cornerCount())
                .sum());
        for (int part = 0; part < parts.size(); part++) {
            Mesh source = (Mesh) parts.get(part).shape();
            Elements faces = source.faces();
            BitSet leftOut = RealFaces.leftOut(source);
            for (int face = leftOut.nextClearBit(0); face < faces.count(); face = leftOut.nextClearBit(face + 1)) {
                progress.checkCancelled();
                sourceFaces.add(face);
                starts.add(rows.size());
                for (int corner = faces.start(face), end = faces.start(face + 1); corner < end; corner++) {
                    rows.add(source.positions().row(faces.vertex(corner)));
                }
            }
            partStarts[part + 1] = sourceFaces.size();
        }
        starts.add(rows.size());
        return new Surface(parts, partStarts, sourceFaces.toArray(), starts.toArray(), rows.toArray(), progress);
    }

    /** The joined mesh. Its vertices are its corners. */
    Mesh mesh() {
        return mesh;
    }

    Edges edges() {
        return Edges.of(mesh, progress);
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
        return mesh.positions().array().get(used.row(points[corner]), into);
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
            DataArray array = mesh.positions().array();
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
            int[] rows = new int[points.length];
            Arrays.setAll(rows, corner -> row(first[points[corner]]));
            return new Surface(parts, partStarts, sourceFaces, starts, rows, progress);
        });
    }
}
