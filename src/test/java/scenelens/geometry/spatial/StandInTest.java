package scenelens.geometry.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class StandInTest {
    private static StandIn reduce(Mesh mesh, int target) {
        return StandIn.of(mesh, own(mesh), target, Progress.NONE);
    }

    private static Totals own(Mesh mesh) {
        return Extents.own(PickerTest.placed(mesh, AssetNode.IDENTITY).get(0));
    }

    private static double area(StandIn reduced) {
        double area = 0;
        for (int t = 0; t < reduced.count(); t++) {
            Vector3d a = reduced.point(reduced.corners()[3 * t], new Vector3d());
            Vector3d b = reduced.point(reduced.corners()[3 * t + 1], new Vector3d());
            Vector3d c = reduced.point(reduced.corners()[3 * t + 2], new Vector3d());
            area += b.sub(a).cross(c.sub(a)).z / 2;
        }
        return area;
    }

    @Test
    void keepsMostOfTheAreaAndTheWindingWithFarFewerTriangles() {
        StandIn reduced = reduce(PickerTest.sheet(200, 1e8), 4000);
        assertThat(reduced.count()).isBetween(1300, 8000);
        assertThat(area(reduced)).isCloseTo(200 * 200, withinPercentage(10));
    }

    @Test
    void twoHalvesOfASurfaceTogetherCoverWhatTheWholeDoes() {
        Mesh whole = PickerTest.sheet(100, 0);
        Triangles triangles = Triangles.of(whole);
        int[] vertices = IntStream.range(0, 3 * triangles.count())
                .map(i -> triangles.vertex(i / 3, i % 3))
                .toArray();
        List<Mesh> halves = Stream.of(0, vertices.length / 2)
                .map(from -> new Mesh(
                        "",
                        whole.attributes(),
                        List.of(PrimitiveSet.Indexed.narrowest(
                                Mode.TRIANGLES, Arrays.copyOfRange(vertices, from, from + vertices.length / 2)))))
                .toList();
        List<StandIn> parts =
                StandIn.together(halves, halves.stream().map(StandInTest::own).toList(), 250, Progress.NONE);
        assertThat(area(parts.get(0)) + area(parts.get(1)))
                .isCloseTo(area(reduce(whole, 500)), withinPercentage(0.001));
    }

    @Test
    void neverLosesAShapeAltogether() {
        assertThat(reduce(PickerTest.sheet(3, 0), 1).count()).isBetween(1, 2);
    }
}
