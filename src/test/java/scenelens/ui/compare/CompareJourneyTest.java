package scenelens.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.VerticalDirection;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.geometry.camera.Camera;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

class CompareJourneyTest extends PanelJourney {
    @Test
    void aChangeSelectsItsElementsAndTheViewsShareTheirCamera() throws IOException {
        dialogs.willChoose(Cases.write(folder.resolve("v1.obj"), "o box;" + Cases.CUBE + "o flag;f 1 2 3"));
        Document later = open("v2.obj", "o box;" + Cases.CUBE.replace("v 1 1 1", "v 1 1 3"));
        runCommand("compare");
        settle();

        String move = "Shape \"box\": 1 vertex moved, by at most 2";
        assertThat(rows("#changes-table")).contains("shape-removed|Shape \"flag\": removed", "moved-vertices|" + move);
        assertThat(fromUi(() -> VersionMarks.of(workspace).distances.get().farthest()))
                .isEqualTo(2);

        click(cell("#changes-table", move));
        assertThat(selected()).isInstanceOfSatisfying(Reference.ToParts.class, vertices -> assertThat(
                        Names.number(later.asset(), vertices, 0))
                .isEqualTo(6));

        Camera before = fromUi(() -> workspace.cameraProperty().get());
        moveTo("#second-view").scroll(2, VerticalDirection.DOWN);
        waitUntil(
                "the first view follows",
                () -> !workspace.cameraProperty().get().equals(before));

        click("#swap-versions");
        assertThat(rows("#changes-table")).contains("shape-added|Shape \"flag\": added");
        click("#close-comparison");
        assertThat(lookup("#second-view").tryQuery()).isEmpty();
        assertThat(fromUi(() -> VersionMarks.of(workspace).distances.get())).isNull();
    }
}
