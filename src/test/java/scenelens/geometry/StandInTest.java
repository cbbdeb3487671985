package scenelens.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.scene.AssetNode;
import scenelens.scene.Mesh;
import scenelens.work.Progress;

class StandInTest {
    private static StandIn reduce(Mesh mesh, int target) {
        Totals own = Extents.own(PickerTest.placed(mesh, AssetNode.IDENTITY).get(0));
        return StandIn.of(mesh, own, target, Progress.NONE);
    }

    @Test
    void keepsMostOfTheAreaAndTheWindingWithFarFewerTriangles() {
        StandIn reduced = reduce(PickerTest.sheet(200, 1e8), 4000);
        double area = 0;
        for (int t = 0; t < reduced.count(); t++) {
            Vector3d a = reduced.point(reduced.corners()[3 * t], new Vector3d());
            Vector3d b = reduced.point(reduced.corners()[3 * t + 1], new Vector3d());
            Vector3d c = reduced.point(reduced.corners()[3 * t + 2], new Vector3d());
            area += b.sub(a).cross(c.sub(a)).z / 2;
        }
        assertThat(reduced.count()).isBetween(1300, 8000);
        assertThat(area).isCloseTo(200 * 200, withinPercentage(10));
    }

    @Test
    void neverLosesAShapeAltogether() {
        assertThat(reduce(PickerTest.sheet(3, 0), 1).count()).isBetween(1, 2);
    }
}
