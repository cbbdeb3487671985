package scenelens.ui.viewport.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.Projection;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

class DetailTest {
    private static final MeshPicture.Style SHADED = Scenes.style(Shading.SHADED);

    /** 20,000 triangles. */
    private static final Mesh SHEET = Scenes.strips(100);

    private static Projection above(double distance) {
        return new Projection(
                new Camera(new Vector3d(50, 50, distance), new Vector3d(50, 50, 0), new Vector3d(0, 1, 0), 90, 0),
                500,
                500);
    }

    private static List<Chunk> picture(ShownScene scene, Detail detail) {
        return Scenes.picture(scene, Shading.SHADED, ClipPlane.NONE, detail);
    }

    @Test
    void theBudgetFollowsTheHeapAndTheRenderer() {
        assertThat(Detail.budget(140_000_000, false)).isEqualTo(100_000);
        assertThat(Detail.budget(Long.MAX_VALUE, false)).isEqualTo(2_000_000);
        assertThat(Detail.budget(Long.MAX_VALUE, true)).isEqualTo(250_000);
    }

    @Test
    void whatFitsIsDrawnWhole() {
        ShownScene scene = Scenes.shown(Scenes.placed(SHEET));
        Detail detail = Detail.within(20_000, scene, SHADED, above(5));
        assertThat(detail.note()).isEmpty();
        assertThat(Scenes.size(picture(scene, detail))).isEqualTo(20_000);
    }

    @Test
    void aWideViewOfMoreIsAMarkedStandIn() {
        ShownScene scene = Scenes.shown(Scenes.placed(SHEET));
        Detail detail = Detail.within(2000, scene, SHADED, above(100));
        assertThat(detail.note()).contains("Reduced stand-in");
        assertThat(Scenes.size(picture(scene, detail))).isBetween(600, 4000);
        assertThat(Scenes.area(scene, picture(scene, detail))).isCloseTo(10_000, withinPercentage(15));
    }

    @Test
    void aCloseViewGetsTheFullDataThatItSees() {
        ShownScene scene = Scenes.shown(Scenes.placed(SHEET));
        Detail detail = Detail.within(2000, scene, SHADED, above(4.5));
        assertThat(detail.note()).isEmpty();
        assertThat(Scenes.size(picture(scene, detail))).isEqualTo(2 * 10 * 10);
    }

    @Test
    void whatLiesFarBehindACloseViewDoesNotCostItItsDetail() {
        ShownScene scene =
                Scenes.shown(Scenes.placed(SHEET, List.of(new Matrix4d(), new Matrix4d().translate(0, 0, -200))));
        Detail detail = Detail.within(2000, scene, SHADED, above(4.5));
        assertThat(detail.triangles()).isZero();
        assertThat(detail.note()).contains("Full detail nearby");
    }

    @Test
    void everyOneOfManyInstancesStaysInTheStandIn() {
        List<Matrix4d> places = IntStream.range(0, 1000)
                .mapToObj(i -> new Matrix4d().translate(200 * i, 0, 0))
                .toList();
        ShownScene scene = Scenes.shown(Scenes.placed(SHEET, places));
        long seen = picture(scene, new Detail(Frustum.EVERYTHING, 1000, null)).stream()
                .flatMapToLong(chunk -> IntStream.range(0, chunk.size())
                        .mapToLong(t -> Math.round((scene.space().toWorld(chunk.point(t, 0)).x - 50) / 200)))
                .distinct()
                .count();
        assertThat(seen).isEqualTo(1000);
    }

    @Test
    void aCrowdOfSmallShapesLeavesTheBudgetToTheLargeOne() {
        Mesh screw = Scenes.strips(3);
        Asset screws = Scenes.placed(screw, Collections.nCopies(600, AssetNode.IDENTITY));
        ShownScene scene = Scenes.shown(
                screws.withRoot(screws.root().toBuilder().shapes(List.of(SHEET)).build()));
        Reduction reduction = new Reduction(scene.meshes(), 2000, Progress.NONE);

        assertThat(reduction.of(scene.meshes().get(1)).count()).isEqualTo(4);
        assertThat(reduction.of(scene.meshes().get(0)).count()).isBetween(600, 4000);
    }
}
