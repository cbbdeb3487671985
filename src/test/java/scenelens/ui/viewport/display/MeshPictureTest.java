package scenelens.ui.viewport.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.geometry.section.SectionPlane;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class MeshPictureTest {
    private static final String SQUARE = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\n";
    private static final Detail EXACT = new Detail(Frustum.EVERYTHING, 0, null);

    @TempDir
    Path folder;

    private static long colorCount(List<Chunk> chunks) {
        return chunks.stream()
                .flatMapToInt(chunk -> IntStream.range(0, chunk.size()).map(t -> Scenes.texel(chunk, t, 0)))
                .distinct()
                .count();
    }

    private static List<String> legend(ShownScene scene, Shading shading) {
        return EXACT
                .addTo(scene, Scenes.style(shading), new Batches(scene.space(), ClipPlane.NONE), Progress.NONE)
                .entries()
                .stream()
                .map(Legend.Entry::text)
                .toList();
    }

    @Test
    void theWireframeHasThePolygonsOwnEdgesOnceEach() throws IOException {
        ShownScene scene = Scenes.obj(folder, SQUARE + "v 4 0 0\nv 4 2 0\nf 1 2 3 4\nf 2 5 6 3\n", "");
        assertThat(Scenes.picture(scene, Shading.WIREFRAME)).singleElement().satisfies(chunk -> {
            assertThat(chunk.isLines()).isTrue();
            assertThat(chunk.size()).isEqualTo(7);
        });
    }

    @Test
    void brokenFacesAreLeftOutAndTheRestIsDrawn() throws IOException {
        ShownScene scene = Scenes.obj(folder, SQUARE + "v nan 0 0\nf 1 2 9\nf 1 2 5\nf 1/7 2/7 3/7 4/7\n", "");
        for (Shading shading : EnumSet.complementOf(EnumSet.of(Shading.WIREFRAME))) {
            assertThat(Scenes.area(scene, Scenes.picture(scene, shading)))
                    .as(shading.title())
                    .isCloseTo(4, within(1e-5));
        }
    }

    @Test
    void aSmallShapeFarFromTheOriginKeepsItsArea() {
        ShownScene scene = Scenes.shown(Scenes.placed(
                Scenes.strips(4), List.of(new Matrix4d().translate(5e6, 6e6, 0).scale(0.001))));
        assertThat(Scenes.area(scene, Scenes.picture(scene, Shading.SHADED))).isCloseTo(16e-6, withinPercentage(0.01));
    }

    @Test
    void aMirroredInstanceStillShowsItsFront() {
        ShownScene scene = Scenes.shown(Scenes.placed(Scenes.strips(2), List.of(new Matrix4d().scale(-1, 1, 1))));
        assertThat(Scenes.area(scene, Scenes.picture(scene, Shading.ORIENTATION)))
                .isCloseTo(4, within(1e-5));
    }

    @Test
    void theClippingPlaneCutsThroughFaces() {
        ShownScene scene = Scenes.shown(Scenes.placed(Scenes.strips(4)));
        assertThat(Scenes.area(
                        scene,
                        Scenes.picture(
                                scene,
                                Shading.SHADED,
                                new ClipPlane(new SectionPlane(new Vector3d(1.25, 0, 0), new Vector3d(1, 0, 0))),
                                EXACT)))
                .isCloseTo(5, within(1e-5));
        assertThat(Scenes.area(
                        scene,
                        Scenes.picture(
                                scene,
                                Shading.SHADED,
                                new ClipPlane(new SectionPlane(new Vector3d(1.25, 0, 0), new Vector3d(-1, 0, 0))),
                                EXACT)))
                .isCloseTo(11, within(1e-5));
    }

    @Test
    void eachCornerReadsItsVertexColour() throws IOException {
        ShownScene scene = Scenes.obj(folder, "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n", "");
        Chunk chunk = Scenes.picture(scene, Shading.SHADED).get(0);
        assertThat(IntStream.range(0, 3).map(k -> Scenes.texel(chunk, 0, k)))
                .containsExactly(0xFFFF0000, 0xFF00FF00, 0xFF0000FF);
    }

    @Test
    void glassIsDrawnAfterWhatIsOpaque() throws IOException {
        ShownScene scene = Scenes.obj(
                folder,
                SQUARE + "usemtl glass\nf 1 2 3\nusemtl wood\nf 1 3 4\n",
                "newmtl glass\nKd 0 0 1\nd 0.2\nnewmtl wood\nKd 1 0 0\n");
        assertThat(Scenes.picture(scene, Shading.SHADED))
                .extracting(Chunk::pass, chunk -> chunk.finish().argb())
                .containsExactlyInAnyOrder(tuple(Pass.TRANSLUCENT, 0x330000FF), tuple(Pass.LIT, 0xFFFF0000));
    }

    @Test
    void stripsAndSetsEachGetAColour() {
        ShownScene scene = Scenes.shown(Scenes.placed(Scenes.strips(5)));
        assertThat(colorCount(Scenes.picture(scene, Shading.STRIPS))).isEqualTo(5);
        assertThat(colorCount(Scenes.picture(scene, Shading.PRIMITIVE_SETS))).isEqualTo(5);
    }

    @Test
    void legendsNameGroupsAndMaterials() throws IOException {
        ShownScene scene = Scenes.obj(folder, SQUARE + "f 1 2 3\ns 4\nusemtl wood\nf 1 3 4\n", "newmtl wood\n");
        assertThat(legend(scene, Shading.SMOOTHING_GROUPS)).containsExactly("Off", "Group 4");
        assertThat(legend(scene, Shading.MATERIAL_IDS)).containsExactly("No material", "0  wood");
        assertThat(legend(scene, Shading.UV_CHECKER)).containsExactly("No UVs");
    }

    @Test
    void texelDensityIsTheImagesSideOverTheLengthThatItCovers() throws IOException {
        ShownScene scene = Scenes.obj(folder, SQUARE + "vt 0 0\nvt 1 0\nvt 1 1\nf 1/1 2/2 3/3\n", "");
        assertThat(legend(scene, Shading.TEXEL_DENSITY)).contains("512 px per unit (median)");
    }

    @Test
    void manyInstancesShareAFewChunksOfBoundedSize() {
        List<Matrix4d> places = IntStream.range(0, 20_000)
                .mapToObj(i -> new Matrix4d().translate(2 * i, 0, 0))
                .toList();
        List<Chunk> chunks = Scenes.picture(Scenes.shown(Scenes.placed(Scenes.strips(1), places)), Shading.SHADED);
        assertThat(chunks).extracting(Chunk::size).containsExactly(16_384, 16_384, 40_000 - 2 * 16_384);
    }

    @Test
    void joinedStripsAreToldApart() {
        Mesh separate = Scenes.strips(2);
        Mesh joined = new Mesh(
                "",
                separate.attributes(),
                List.of(PrimitiveSet.Indexed.narrowest(Mode.TRIANGLE_STRIP, new int[] {3, 0, 4, 1, 1, 7, 7, 4, 8, 5})));
        ShapePath path = new ShapePath(NodePath.ROOT, Id.of(""));
        assertThat(Strips.of(joined).around(path, joined.faces(), 7))
                .isEqualTo(Reference.parts(path, Reference.Domain.FACE, 6, 7));
        assertThat(Strips.of(separate).around(path, separate.faces(), 7))
                .isEqualTo(Reference.parts(path, Reference.Domain.PRIMITIVE, 1));
    }
}
