package scenelens.ui.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

class FolderJourneyTest extends PanelJourney {
    @Test
    void aFolderIsListedAndAClickOpensAFile() throws IOException {
        Cases.write(folder.resolve("in/sound.obj"), Cases.CUBE);
        Cases.write(folder.resolve("in/props/faulty.obj"), Cases.CUBE + "f 1 1 1");
        Files.write(folder.resolve("in/compiled.obj"), new byte[100]);
        dialogs.willChoose(folder.resolve("in"));
        runCommand("check-folder");
        settle();

        assertThat(text("#folder-summary")).isEqualTo("3 files, 2 need action");
        assertThat(fromUi(() -> lookup(".thumbnail > *").<ImageView>queryAll().stream()
                        .filter(view -> view.getImage() != null)
                        .count()))
                .isEqualTo(2);

        click(cell("#folder-table", "13"));
        settle();
        assertThat(fromUi(() -> workspace.current().name())).isEqualTo("faulty.obj");
        keys(KeyCode.DOWN);
        assertThat(fromUi(
                        () -> workspace.documents().stream().map(Document::name).toList()))
                .containsExactly("sound.obj");

        dialogs.willChoose(folder.resolve("report.html"));
        click("#save-report");
        assertThat(folder.resolve("report.html")).content().contains("mesh.degenerate-face", "3 files: 1 unreadable");
    }

    @Test
    void aRowFollowsItsFileWhenThatIsMended() throws IOException {
        Path file = Cases.write(folder.resolve("in/a.obj"), Cases.CUBE + "f 1 1 1");
        dialogs.willChoose(folder.resolve("in"));
        runCommand("check-folder");
        settle();
        assertThat(text("#folder-summary")).isEqualTo("1 file, 1 needs action");
        click(cell("#folder-table", "13"));

        Cases.write(file, Cases.CUBE);
        waitUntil(
                "the row is new",
                () -> lookup("#folder-summary").queryLabeled().getText().equals("1 file, none needs action"));
    }
}
