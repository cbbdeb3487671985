package scenelens.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.format.gltf.GltfFiles;
import scenelens.ui.model.Document;

class SaveJourneyTest extends PanelJourney {
    @Test
    void aRiggedFileIsFixedAndSavedWithOnlyItsFaceChanged() throws IOException {
        Path file = GltfFiles.rigged(folder.resolve("a.gltf"), 1, 2, 3, 1, 4, 3);
        Document document = open(file);
        chooseFinding("mesh.inconsistent-winding");
        click("#fix-finding");
        waitUntil("the fix is applied", document::isUnsaved);

        dialogs.willConfirm(false);
        keys(KeyCode.SHORTCUT, KeyCode.S);
        settle();
        assertThat(dialogs.questions())
                .last()
                .asString()
                .startsWith("Save a.gltf?")
                .contains("All else stays as it is.");
        assertThat(file).hasSameBinaryContentAs(GltfFiles.rigged(folder.resolve("before.gltf"), 1, 2, 3, 1, 4, 3));

        dialogs.willConfirm(true);
        keys(KeyCode.SHORTCUT, KeyCode.S);
        waitUntil("the saved file is read", document::isAsRead);
        assertThat(file).hasSameBinaryContentAs(GltfFiles.rigged(folder.resolve("right.gltf"), 1, 2, 3, 1, 3, 4));
    }

    @Test
    void saveAsTakesANameInTheSameFormatAndGoesOnWithIt() throws IOException {
        Document document = open("a.obj", "# mine;" + Cases.CUBE);
        dialogs.willChoose(folder.resolve("b.stl"));
        runCommand("save-as");
        settle();
        assertThat(dialogs.notices()).singleElement().asString().contains("Export");

        dialogs.willChoose(folder.resolve("b.obj"));
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        waitUntil("the new file shows", () -> document.name().equals("b.obj"));
        assertThat(folder.resolve("b.obj")).hasSameBinaryContentAs(folder.resolve("a.obj"));
    }
}
