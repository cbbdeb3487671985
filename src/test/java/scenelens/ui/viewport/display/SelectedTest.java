package scenelens.ui.viewport.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.geometry.spatial.Ray;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.ui.model.Selection;
import scenelens.work.Progress;

class SelectedTest {
    private static final String TWO_SHAPES = """
            v 0 0 0
            v 2 0 0
            v 2 2 0
            v 0 2 0
            v 5 0 1
            v 6 0 1
            v 6 3 1
            v 9 9 9
            o square
            usemtl red
            f 1 2 3
            usemtl blue
            f 1 3 4
            o tooth
            f 5 6 7
            f 5 6 99
            l 4 7
            """;

    private ShownScene scene;

    @BeforeEach
    void read(@TempDir Path folder) throws IOException {
        scene = Scenes.obj(folder, TWO_SHAPES, "newmtl red\nnewmtl blue\n");
    }

    private ShapePath shape(int index) {
        return scene.all().get(index).instance().path();
    }

    private Selected selected(Reference reference) {
        return new Selected(scene, new Selection(scene.all().get(0).document(), reference), Progress.NONE);
    }

    private double[] bounds(Reference reference) {
        return selected(reference).bounds().toArray();
    }

    private Highlight highlight(Reference reference, Batches batches) {
        return new Highlight(scene, selected(reference), Argb.WHITE, batches, Progress.NONE);
    }

    private Marks marks(Reference reference) {
        return highlight(reference, new Batches(scene.space(), ClipPlane.NONE)).marks();
    }

    @Test
    void eachKindOfReferenceHasItsOwnBounds() {
        assertThat(bounds(new Reference.ToFile())).containsExactly(0, 0, 0, 6, 3, 1);
        assertThat(bounds(new Reference.ToShape(shape(0)))).containsExactly(0, 0, 0, 2, 2, 0);
        assertThat(bounds(new Reference.ToMaterial(0))).containsExactly(0, 0, 0, 2, 2, 0);
        assertThat(bounds(new Reference.ToMaterial(1))).containsExactly(0, 0, 0, 6, 3, 1);
        assertThat(bounds(Reference.parts(shape(1), Reference.Domain.FACE, 0))).containsExactly(5, 0, 1, 6, 3, 1);
        assertThat(bounds(Reference.parts(shape(1), Reference.Domain.SEGMENT, 0)))
                .containsExactly(0, 2, 0, 6, 3, 1);
        assertThat(bounds(new Reference.ToMany(List.of(Reference.rows(0, 1), Reference.rows(0, 4)))))
                .containsExactly(2, 0, 0, 5, 0, 1);
    }

    @Test
    void anEdgeRunsFromTheLastCornerBackToTheFirst() {
        assertThat(marks(Reference.parts(shape(0), Reference.Domain.EDGE, 2)).lines())
                .containsExactly(new Vector3d(2, 2, 0), new Vector3d(0, 0, 0));
    }

    @Test
    void anUnusedVertexIsMarkedToo() {
        assertThat(marks(Reference.rows(0, 7)).dots()).containsExactly(new Vector3d(9, 9, 9));
    }

    @Test
    void aFaceThatCannotBeDrawnShowsWhatIsLeftOfIt() {
        assertThat(marks(Reference.parts(shape(1), Reference.Domain.FACE, 1)).lines())
                .containsExactly(new Vector3d(5, 0, 1), new Vector3d(6, 0, 1));
    }

    @Test
    void aReferenceThatTheSceneLacksSelectsNothing() {
        assertThat(selected(Reference.parts(shape(0), Reference.Domain.FACE, 50))
                        .bounds()
                        .isEmpty())
                .isTrue();
    }

    @Test
    void aMaterialTintsOnlyItsFacesAndAlsoWhereTheyAreHidden() {
        Batches batches = new Batches(scene.space(), ClipPlane.NONE);
        highlight(new Reference.ToMaterial(0), batches);
        List<Chunk> chunks = batches.chunks();
        assertThat(chunks).extracting(Chunk::pass).containsExactly(Pass.TINT, Pass.THROUGH);
        assertThat(Scenes.area(scene, chunks.subList(1, 2))).isCloseTo(2, within(1e-5));
    }

    @Test
    void aFacePointsToWhereItsCornersRunCounterClockwise() {
        Ray front = Directions.of(selected(Reference.parts(shape(1), Reference.Domain.FACE, 0)))
                .front();
        assertThat(front.at(2).distance(17.0 / 3, 1, 3)).isCloseTo(0, within(1e-9));
    }

    @Test
    void aStripsVerticesAreNumberedAsItListsThem() {
        scene = Scenes.shown(Scenes.placed(Scenes.strips(2)));
        assertThat(Directions.of(selected(Reference.parts(shape(0), Reference.Domain.PRIMITIVE, 1)))
                        .order())
                .extracting(tag -> tag.text() + " at " + (int) tag.point().x() + ","
                        + (int) tag.point().y())
                .containsExactly("0 at 0,2", "1 at 0,1", "2 at 1,2", "3 at 1,1", "4 at 2,2", "5 at 2,1");
    }

    @Test
    void aSampleOfVeryManyVerticesIsSaidToBeOne() {
        scene = Scenes.shown(Scenes.placed(Scenes.strips(99)));
        Highlight highlight = highlight(
                Reference.rows(0, IntStream.range(0, 10_000).toArray()), new Batches(scene.space(), ClipPlane.NONE));
        assertThat(highlight.marks().dots()).hasSize(2000);
        assertThat(highlight.note()).isEqualTo("Marking 1 in 5 of the selection");
    }
}
