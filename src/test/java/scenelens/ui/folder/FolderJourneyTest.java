package scenelens.ui.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.format.Formats;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;
import scenelens.work.Progress;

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

    @Test
    void rowsFollowFilesThatAreReloadedAtOnce() throws IOException {
        Path a = Cases.write(folder.resolve("in/a.obj"), Cases.CUBE + "f 1 1 1");
        Path b = Cases.write(folder.resolve("in/b.obj"), Cases.CUBE + "f 1 1 1");
        onUi(() -> host.addFiles(List.of(a, b)));
        settle();
        runCommand("reload-on-change");
        dialogs.willChoose(folder.resolve("in"));
        runCommand("check-folder");
        settle();
        assertThat(text("#folder-summary")).isEqualTo("2 files, 2 need action");

        Cases.write(a, Cases.CUBE);
        Cases.write(b, Cases.CUBE);
        List<Asset> mended = List.of(read(a), read(b));
        onUi(() -> {
            workspace.documents().get(0).reload(mended.get(0));
            workspace.documents().get(1).reload(mended.get(1));
        });
        settle();
        assertThat(text("#folder-summary")).isEqualTo("2 files, none needs action");
    }

    private static Asset read(Path file) throws IOException {
        return Formats.read(Formats.context(file, StandardCharsets.UTF_8, Settings.DEFAULTS, Progress.NONE));
    }
}
