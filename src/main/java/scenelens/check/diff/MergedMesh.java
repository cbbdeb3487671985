package scenelens.check.diff;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.IntList;

/** Several shapes as the one mesh that a format without parts would make of them: geometry only, in world space. */
final class MergedMesh {
    private final IntList faceCorners = new IntList();
    private final IntList faceStarts = new IntList();
    private final IntList segmentEnds = new IntList();
    private final IntList points = new IntList();
    private int vertexCount;

    private MergedMesh() {
        faceStarts.add(0);
    }

    /** The instances are meshes or hair of one asset. */
    static PlacedMesh of(List<Instance> instances) {
        List<PlacedMesh> parts = instances.stream().map(PlacedMesh::of).toList();
        MergedMesh merged = new MergedMesh();
        parts.forEach(merged::add);
        double[] positions = parts.stream()
                .flatMapToDouble(part -> Arrays.stream(part.positions()))
                .toArray();
        Asset source = instances.get(0).asset();
        AssetNode root = AssetNode.builder("", "")
                .shapes(List.of(merged.toMesh(positions)))
                .build();
        PlacedMesh whole = PlacedMesh.of(Asset.of(source.file(), source.format(), root, List.of(), source.conventions())
                .instances()
                .get(0));
        double rounding = parts.stream().mapToDouble(PlacedMesh::rounding).max().orElse(0);
        return new PlacedMesh(whole.instance(), whole.mesh(), whole.positions(), whole.faces(), rounding);
    }

    private void add(PlacedMesh part) {

        append(part.vertices(part.mesh().faces(), part.corners()), faceCorners);
        append(part.vertices(Elements.Kind.SEGMENT), segmentEnds);
        append(part.vertices(Elements.Kind.POINT), points);
        for (int face : part.faces()) {
            faceStarts.add(faceStarts.last() + part.mesh().faces().size(face));
        }
        vertexCount += part.vertexCount();
    }

    private void append(int[] vertices, IntList list) {
        for (int vertex : vertices) {
            list.add(vertex < 0 ? vertex : vertexCount + vertex);
        }
    }

    private Mesh toMesh(double[] positions) {
        DataArray array = DataArray.of("", 3, positions);
        int[] rows = Stream.of(faceCorners, segmentEnds, points)
                .flatMapToInt(list -> Arrays.stream(list.toArray()))
                .toArray();
        return new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, array, rows)),
                List.of(
                        new PrimitiveSet.Runs(Mode.POLYGON, 0, faceStarts.toArray()),
                        new PrimitiveSet.Range(Mode.LINES, faceCorners.size(), segmentEnds.size()),
                        new PrimitiveSet.Range(Mode.POINTS, rows.length - points.size(), points.size())));
    }
}
