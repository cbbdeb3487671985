package scenelens.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import scenelens.geometry.camera.CameraMoves;
import scenelens.geometry.pose.Moment;
import scenelens.image.Images;
import scenelens.scene.material.TextureImage;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.timeline.Walkers;
import scenelens.ui.viewport.display.Scenes;

/** Reads the pixels of the 3D view. */
class PictureJourneyTest extends ViewportJourney {
    @BeforeEach
    void needs3d() {
        assume3d();
    }

    private static void assertHue(Color color, double degrees) {
        assertThat(Math.abs(Math.IEEEremainder(color.getHue() - degrees, 360)))
                .as("hue of %s", color)
                .isLessThan(12);
        assertThat(color.getSaturation()).as("saturation of %s", color).isGreaterThan(0.5);
        assertThat(color.getBrightness()).as("brightness of %s", color).isGreaterThan(0.4);
    }

    @Test
    void skinnedAndRigidShapesMoveWhileAClipPlaysAndStayWhereItStops() throws IOException {
        Document document = open(Walkers.write(folder.resolve("walk.gltf"), "slide"));
        onUi(() -> document.momentProperty().set(Moment.at(0, 2)));
        settle();
        run("view-front");
        run("frame-all");
        onUi(() -> document.movingProperty().set(true));
        settle();
        onUi(() -> document.momentProperty().set(Moment.at(0, 1)));
        for (boolean moving : List.of(true, false)) {
            onUi(() -> document.movingProperty().set(moving));
            settle();
            assertHue(colorAt(0.3, 4.3, 0), 0);
            for (double y : List.of(0.3, 2.3)) {
                assertHue(colorAt(2.3, y, 0), 0);
                assertThat(colorAt(4.3, y, 0).getRed()).isLessThan(0.4);
            }
        }
    }

    @Test
    void bothSidesAreLitInTheirMaterial() throws IOException {
        openSquares();
        assertHue(colorAt(1.5, 1.5, 0), 0);
        run("view-back");
        assertHue(colorAt(1.5, 1.5, -2), 240);
        run("orthographic");
        assertHue(colorAt(1.5, 1.5, -2), 240);
    }

    @Test
    void withoutBackFacesARoomIsSeenIntoAndClickedInto() throws IOException {
        write("room.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        Document document = open(write("room.obj", """
                mtllib room.mtl
                v 0 0 0
                v 4 0 0
                v 0 4 0
                v 0 0 -0.5
                v 4 0 -0.5
                v 0 4 -0.5
                usemtl red
                f 1 3 2
                usemtl blue
                f 4 5 6
                """));
        run("view-front");
        assertHue(colorAt(1, 1, -0.5), 0);
        run("cull");
        assertHue(colorAt(1, 1, -0.5), 240);
        clickOn(onScreen(1, 1, -0.5));
        settle();
        assertThat(selected()).isEqualTo(Reference.parts(shape(document, 0), Reference.Domain.FACE, 1));
    }

    @Test
    void aTextureStandsUpright() throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("flag.png"))) {
            Images.writePng(
                    new TextureImage.Pixels("", 2, 2, new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00}), out);
        }
        write("flag.mtl", "newmtl flag\nmap_Kd flag.png\n");
        open(
                write(
                        "flag.obj",
                        "mtllib flag.mtl\nusemtl flag\nv 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n"));
        assertHue(colorAt(1, 3, 0), 0);
        assertHue(colorAt(3, 3, 0), 120);
        assertHue(colorAt(1, 1, 0), 240);
        run("shading-shaded");
        assertThat(colorAt(1, 3, 0).getSaturation()).isLessThan(0.05);
    }

    @Test
    void halfTransparentGlassShowsHalfOfEach() throws IOException {
        write("glass.mtl", "newmtl glass\nKd 1 0 0\nd 0.5\nnewmtl wall\nKd 0 0 1\n");
        open(
                write(
                        "glass.obj",
                        "mtllib glass.mtl\nv 0 0 0\nv 4 0 0\nv 0 4 0\nv 0 0 -0.1\nv 4 0 -0.1\nv 0 4 -0.1\nusemtl glass\nf 1 2 3\nusemtl wall\nf 4 5 6\n"));
        Color mixed = colorAt(1, 1, 0);
        assertThat(mixed.getRed()).isBetween(0.3, 0.5).isCloseTo(mixed.getBlue(), within(0.03));
    }

    @Test
    void aSpeckFarFromTheOriginIsDrawn() {
        open(Scenes.placed(
                Scenes.strips(2), List.of(new Matrix4d().translate(5e6, 6e6, 0).scale(0.001))));
        run("shading-orientation");
        assertHue(colorAt(5e6 + 0.001, 6e6 + 0.001, 0), 214);
        run("view-back");
        assertHue(colorAt(5e6 + 0.001, 6e6 + 0.001, 0), 12);
    }

    @Test
    void aSelectionShowsThroughWhatHidesIt() throws IOException {
        Document document = openSquares();
        Color before = colorAt(1.8, 1.2, -2);
        Color beside = colorAt(3.5, 1.2, 0);
        select(document, Reference.parts(shape(document, 1), Reference.Domain.FACE, 0));
        assertThat(colorAt(1.8, 1.2, -2).getGreen()).isGreaterThan(before.getGreen() + 0.05);
        assertThat(colorAt(3.5, 1.2, 0)).isEqualTo(beside);
        select(document, Reference.parts(shape(document, 1), Reference.Domain.VERTEX, 0));
        assertHue(colorAt(1, 1, -2), 35);
    }

    @Test
    void theClippingPlaneOpensTheModel() throws IOException {
        openSquares();
        run("clip");
        clickOn("#clip-z");
        settle();
        assertHue(colorAt(1.5, 1.5, -2), 240);
    }

    @Test
    void aCutSolidShowsACapInItsColour() throws IOException {
        write("solid.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        // A tetrahedron with red sides, whose blue base would show through the opening.
        open(
                write(
                        "solid.obj",
                        "mtllib solid.mtl\nv -4 -4 0\nv 4 -4 0\nv 0 4 0\nv 0 0 4\nusemtl red\nf 1 2 4\nf 2 3 4\nf 3 1 4\nusemtl blue\nf 3 2 1\n"));
        run("view-front");
        run("frame-all");
        run("clip");
        clickOn("#clip-z");
        settle();
        assertHue(colorAt(0.5, -1, 2), 0);
    }

    @Test
    void aLargeSceneIsMarkedAsReducedUntilTheViewIsClose() {
        Document document = open(Scenes.placed(
                Scenes.strips(100),
                IntStream.range(0, 120)
                        .mapToObj(i -> new Matrix4d().translate(i % 12 * 101, Math.floorDiv(i, 12) * 101, 0))
                        .toList()));
        assertThat(fromUi(() -> lookup("#still").<ImageView>query().getImage() != null))
                .as("drawn whole on the processor, unless it is marked")
                .isNotEqualTo(fromUi(this::notes).contains("Reduced stand-in"));
        run("shading-shaded");
        assertThat(fromUi(this::notes)).contains("Reduced stand-in");
        run("view-front");
        select(document, Reference.parts(shape(document, 50), Reference.Domain.FACE, 0));
        run("frame-selection");
        waitUntil("the detail is exact", () -> notes().isEmpty());
    }

    @Test
    void zoomingLeavesTheLightAsItIs() throws IOException {
        openSquares();
        double far = colorAt(2, 1.5, 0).getRed();
        onUi(() -> workspace
                .cameraProperty()
                .set(CameraMoves.zoom(workspace.cameraProperty().get(), new Vector3d(2, 1.5, 0), 0.01)));
        settle();
        assertThat(colorAt(2, 1.5, 0).getRed()).isLessThan(0.99).isCloseTo(far, within(0.02));
    }
}
