package scenelens.check.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.format.gltf.Rigs;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

class RigDiffTest {
    @TempDir
    Path folder;

    @Test
    void howAFileStoresThingsIsNoChange() throws IOException {
        Rigs other = new Rigs()
                .backwards()
                .with("by hand", "by machine")
                .with("'@image'", "'other.png'")
                .with("'job': 7, 'tags': ['a', 'b']", "'tags': ['a', 'b'], 'job': 7.0")
                .with("'translation': [3, 0, 0]", "'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 3,0,0,1]")
                .with("'output': @4", "'output': @4, 'interpolation': 'LINEAR'");
        BufferedImage opaque = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        opaque.setRGB(0, 0, 2, 2, other.pixels, 0, 2);
        ImageIO.write(opaque, "png", folder.resolve("other.png").toFile());

        assertThat(changes(other)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'name': 'knee'    | 'name': 'shin'      | node-renamed node "shin": renamed from "knee"
            [0, 1, 0]         | [0, 1.5, 0]         | transform node "knee": moved by (0, 0.5, 0)
            [3, 0, 0]         | [3, 0, 0], 'rotation': [0, 0.70710678, 0, 0.70710678], 'scale': [2, 2, 2] | transform node "socket": turned by 90 degrees and scaled from (1, 1, 1) to (2, 2, 2)
            'output': @4      | 'output': @4, 'interpolation': 'STEP' | animation animation "kick": translation of node "knee": interpolation from "LINEAR" to "STEP"
            'kick'            | 'hop'               | animation animation "hop": renamed from "kick"
            'skin': 0,        | ``                  | skin skin "rig": use by node "body" removed
            'yfov': 0.5       | 'yfov': 0.75        | camera camera "main": vertical field of view in radians from 0.5 to 0.75
            'intensity': 3    | 'intensity': 4      | light light "sun": intensity from 3 to 4
            'job': 7          | 'job': 7.000001     | custom-properties custom properties: job from 7 to 7.000001
            'kg': 70          | 'kg': 71            | extension extension "ACME_mass" of node "body": kg from 70 to 71
            0.25              | 0.5                 | extension extension "KHR_materials_sheen" of material "skin": sheenRoughnessFactor from 0.25 to 0.5
            , 'copyright': 'CC0' | ``               | notes notes: copyright "CC0" removed
            10497             | 33071               | material-changed material "skin": base colour map: wrapping in u from repeat to clamp
            9729              | 9728                | settings settings of material "skin": base colour map's minification filter from "LINEAR" to "NEAREST"
            'name': 'skin',   | 'name': 'skin', 'doubleSided': true, | material-changed material "skin": sides from one to two
            """)
    void oneEditIsOneChange(String old, String now, String expected) throws IOException {
        assertThat(changes(new Rigs().with(old, now))).containsExactly(expected);
    }

    @Test
    void emptyNodesAreAddedRemovedAndMoved() throws IOException {
        assertThat(changes(new Rigs().with("[0, 1, 3, 4]", "[0, 1, 3]").with("'children': [2]", "'children': [2, 4]")))
                .containsExactly("node-moved node \"socket\": moved from the scene to node \"hip\"");
        assertThat(changes(new Rigs().with("'socket', 'translation': [3, 0, 0]", "'marker'")))
                .containsExactly(
                        "node-removed node \"socket\": removed", "node-added node \"marker\": added to the scene");
    }

    @Test
    void weightsMatricesKeysAndPixelsAreCompared() throws IOException {
        Rigs rig = new Rigs();
        rig.arrays.get(1)[0] = 0.99f;
        rig.arrays.get(2)[29] = -2;
        rig.arrays.get(4)[4] = 3;
        rig.pixels[3] = 0xFFFFFFFE;

        assertThat(changes(rig))
                .containsExactly(
                        "attribute shape \"leg\": Weight values changed at 1 corner",
                        "texture material \"skin\": base colour map \"paint\": 1 of 4 pixels changed",
                        "skin skin \"rig\": joint node \"knee\": inverse bind matrix: 1 of 16 numbers changed",
                        "animation animation \"kick\": translation of node \"knee\": key values: 1 of 6 numbers changed");
    }

    @Test
    void reversedFacesAreListedAndHideNoOtherChange() throws IOException {
        Rigs rig = new Rigs();
        rig.arrays.set(5, new float[] {0, 1, 2, 2, 3, 1, 2, 3, 4, 5, 3, 4});
        assertThat(changes(rig)).containsExactly("faces shape \"leg\": 2 faces are reversed (1, 3)");

        rig.arrays.get(1)[21] = 0.5f;
        assertThat(changes(rig)).contains("attribute shape \"leg\": Weight values changed at 1 corner");
    }

    @Test
    void aSmallMoveFarFromTheOriginIsSeen() throws IOException {
        Rigs old = new Rigs().with("'mesh': 0,", "'mesh': 0, 'translation': [4000000, 0, 5000000],");
        Rigs now = new Rigs().with("'mesh': 0,", "'mesh': 0, 'translation': [4000000, 0, 5000000.0625],");

        assertThat(changes(old, now))
                .containsExactly(
                        "transform node \"body\": moved by (0, 0, 0.0625)",
                        "moved-vertices shape \"leg\": 6 vertices moved, by at most 0.0625");
    }

    @Test
    void aRigThatAnotherFormatDropsIsMissed() throws IOException {
        Asset rig = Formats.read(new Rigs().write(folder.resolve("rig.glb")));
        Conversion.run(rig, folder.resolve("rig.obj"), Settings.DEFAULTS, Progress.NONE);

        assertThat(Diff.between(rig, Formats.read(folder.resolve("rig.obj")), Progress.NONE))
                .extracting(Change::message)
                .contains("skin \"rig\": removed", "animation \"kick\": removed", "camera \"main\": removed");
    }

    private List<String> changes(Rigs now) throws IOException {
        return changes(new Rigs(), now);
    }

    private List<String> changes(Rigs old, Rigs now) throws IOException {
        return Diff.between(
                        Formats.read(old.write(folder.resolve("old.glb"))),
                        Formats.read(now.write(folder.resolve("new.gltf"))),
                        Progress.NONE)
                .stream()
                .map(change -> change.kind().id() + " " + change.message())
                .toList();
    }
}
