package scenelens.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.geometry.camera.Camera;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

/** From a finding to the fault, and from there to the fix. */
class FindingsJourneyTest extends PanelJourney {
    /** A cube with a third face on two of its edges. */
    private static final String FINS = Cases.CUBE + "v 2 2 0;v 2 2 1;v -1 -1 0;v -1 -1 1;f 3 9 10 7;f 1 11 12 5";

    @Test
    void aGreyModelLeadsToItsMapLineAndIsRelinkedAndSaved() throws IOException {
        Files.createDirectories(folder.resolve("archive/wood"));
        ImageIO.write(
                new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("archive/wood/Oak.PNG").toFile());
        Cases.write(folder.resolve("a.mtl"), "newmtl wood;Kd 1 1 1;map_Kd oak.png");
        Document document =
                open("a.obj", "mtllib a.mtl;" + Cases.SQUARE + "vt 0 0;vt 1 0;vt 1 1;usemtl wood;f 1/1 2/2 3/3");

        chooseFinding("texture.missing");
        assertThat(text("#finding-message")).contains("Tried " + folder.resolve("oak.png"));
        assertThat(properties()).contains("Tried: " + folder.resolve("oak.png"));
        click("#show-line");
        assertThat(sourceLine()).isEqualTo("Line 3: map_Kd oak.png");

        chooseFinding("texture.missing");
        dialogs.willChoose(folder.resolve("archive"));
        click("#fix-finding");
        assertThat(dialogs.questions()).singleElement().asString().contains("Relinks 1 texture");
        assertThat(rules(document)).doesNotContain("texture.missing");
        assertThat(fromUi(document::isUnsaved)).isTrue();

        keys(KeyCode.SHORTCUT, KeyCode.S);
        waitUntil("the file is saved", () -> !document.isUnsaved());
        assertThat(dialogs.questions())
                .last()
                .asString()
                .startsWith("Save a.obj?")
                .contains("3 -[map_Kd oak.png] +[map_Kd archive/wood/Oak.PNG]");
        assertThat(folder.resolve("a.mtl"))
                .content()
                .containsSubsequence("newmtl wood", "Kd 1 1 1", "map_Kd archive/wood/Oak.PNG");
    }

    @Test
    void aNonManifoldEdgeLeadsToItsLine() throws IOException {
        open("fins.obj", FINS);
        chooseFinding("mesh.non-manifold-edge");
        assertThat(text("#finding-position")).isEqualTo("All 2");
        assertThat(selected()).isInstanceOfSatisfying(Reference.ToParts.class, edges -> assertThat(edges.domain())
                .isEqualTo(Domain.EDGE));

        // Each edge is named by the first face that has it: 1 to 5 by the cube's third face, and 3 to 7 by its fourth.
        click("#next-element");
        click("#show-line");
        assertThat(sourceLine()).isEqualTo("Line 11: f -8 -7 -3 -4");
        keys(KeyCode.F8);
        assertThat(sourceLine()).isEqualTo("Line 12: f -7 -6 -2 -3");

        assertThat(properties())
                .containsSequence(
                        "Edge of 3 faces in this shape", "Face 3: line 12", "Face 4: line 13", "Face 6: line 19");
        keys(KeyCode.F2);
        assertThat(chosenDataRows()).singleElement().asString().startsWith("3|4|2 3 7 6|");
        keys(KeyCode.SHIFT, KeyCode.F8);
        assertThat(chosenDataRows()).singleElement().asString().startsWith("2|4|1 2 6 5|");
    }

    @Test
    void theViewFramesEachElementAndTheTableFollows() throws IOException {
        open("fins.obj", FINS);
        chooseFinding("mesh.non-manifold-edge");
        keys(KeyCode.SHIFT, KeyCode.F8);
        assertThat(fromUi(() -> workspace.cameraProperty().get().target().distance(1, 1, 0.5)))
                .isLessThan(0.1);
        keys(KeyCode.F2);
        assertThat(chosenDataRows()).hasSize(1);
    }

    @Test
    void aFixSaysWhatItChangesAndCanBeUndoneAndRedone() throws IOException {
        Document document = open("a.obj", "v 7 7 7;" + Cases.CUBE);
        chooseFinding("mesh.unused-vertex");
        dialogs.willConfirm(false);
        click("#fix-finding");
        assertThat(dialogs.questions())
                .singleElement()
                .asString()
                .containsSubsequence("renumbers vertices", "Removes 1 position");
        assertThat(rules(document)).containsExactly("mesh.unused-vertex");

        dialogs.willConfirm(true);
        runCommand("fix-finding");
        settle();
        assertThat(rules(document)).isEmpty();
        click("#undo");
        assertThat(rules(document)).containsExactly("mesh.unused-vertex");
        assertThat(fromUi(document::isUnsaved)).isFalse();
        click("#redo");
        assertThat(fromUi(() -> document.asset().arrays().get(0).rows())).isEqualTo(8);
    }

    @Test
    void aFixSaysWhichFaultItBringsToLight() throws IOException {
        open("a.obj", Cases.SQUARE + Cases.SQUARE + "f 1 2 3;f 5 8 7");
        chooseFinding("mesh.unwelded-vertex");
        click("#fix-finding");

        assertThat(dialogs.questions())
                .singleElement()
                .asString()
                .contains("will then also find mesh.inconsistent-winding.");
    }

    @Test
    void notesAreFoldedAwayAndUndoWorksRightAfterAFix() throws IOException {
        Document document = open("a.obj", "v 7 7 7;" + Cases.SQUARE + "f 2 3 4");
        runCommand("show-tab-findings");
        settle();
        assertThat(text("#findings-verdict")).isEqualTo("Nothing needs action.");
        assertThat(text("#unfold-notes")).isEqualTo("Show 2 notes");

        click("#unfold-notes");
        click(cell("#findings-table", "mesh.unused-vertex"));
        click("#fix-finding");
        assertThat(fromUi(document::isUnsaved)).isTrue();
        click("#finding-message");
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(fromUi(document::isUnsaved)).isFalse();
    }

    @Test
    void aFindingBehindTheModelIsFramedFromBehindWithItsSurroundings() throws IOException {
        open("a.obj", Cases.box(0, 10) + Cases.OUTWARD + "v 5 5 -0.2;v 5.1 5 -0.2;v 5 5.1 -0.2;f 9 10 11;f 9 10 11");
        chooseFinding("mesh.duplicate-face");

        Camera camera = fromUi(() -> workspace.cameraProperty().get());
        assertThat(camera.eye().z()).isLessThan(-0.2);
        assertThat(camera.heightAt(camera.distance())).isBetween(1.0, 5.0);
    }

    private static List<String> rules(Document document) {
        return fromUi(() ->
                document.findings().stream().map(finding -> finding.rule().id()).toList());
    }
}
