package scenelens.ui.hair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import scenelens.geometry.hair.Grooms;
import scenelens.geometry.hair.HairLook;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.HairRules;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

class HairJourneyTest extends PanelJourney {
    /** Upright strands at x = 0, 2 and 4, of lengths 1, 3 and 3, with 1, 3 and 2 segments. */
    private static final String THREE = "0 0 0;0 1 0;;2 0 0;2 1 0;2 2 0;2 3 0;;4 0 0;4 1 0;4 3 0";

    private Reference.ToParts selectedParts() {
        return (Reference.ToParts) Objects.requireNonNull(selected());
    }

    private Node bar(String histogram, int index) {
        return fromUi(
                () -> lookup(histogram).queryParent().getChildrenUnmodifiable().get(index));
    }

    private List<String> notes() {
        return fromUi(() -> lookup(".viewport-note").<Label>queryAll().stream()
                .map(Label::getText)
                .toList());
    }

    @Test
    void aBarSelectsItsStrandsAndTheTableFollows() throws IOException {
        open("three.hair", THREE);
        runCommand("show-tab-hair");
        settle();
        assertThat(text("#hair-summary")).isEqualTo("3 strands, 9 vertices");

        click(bar("#hair-lengths", 39));
        assertThat(selectedParts().indices().values()).containsExactly(1, 2);
        keys(KeyCode.LEFT);
        assertThat(selectedParts().indices().values()).containsExactly(0);
        click(bar("#hair-segments", 1));
        assertThat(properties()).contains("Strand 2", "Length: 3", "Tip: 4, 3, 0");

        runCommand("show-tab-data");
        settle();
        assertThat(chosenDataRows()).containsExactly("2|6|2|3|4|0|0|4|3|0");
    }

    @Test
    void linesBecomeHairInOneClickAndUndoBringsThemBack() throws IOException {
        Document document = open("fork.obj", "v 0 0 0;v 0 1 0;v 0 2 0;v 1 2 0;l 2 3;l 1 2;l 2 4");
        runCommand("show-tab-hair");
        settle();
        click("#treat-as-hair");

        assertThat(text("#hair-summary")).isEqualTo("2 strands, 5 vertices");
        assertThat(fromUi(() -> document.findings().stream().map(Finding::rule).toList()))
                .contains(HairRules.BRANCH);
        onUi(document::undo);
        settle();
        assertThat(fromUi(() -> document.asset().shapes())).singleElement().isInstanceOf(Mesh.class);
    }

    @Test
    void materialsThatBecameTheStrandsColoursStayInUse() throws IOException {
        write("two.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1\nnewmtl spare\nKd 0 1 0\n");
        Document document =
                open("two.obj", "mtllib two.mtl;v 0 0 0;v 0 1 0;v 1 0 0;v 1 1 0;usemtl a;l 1 2;usemtl b;l 3 4");
        runCommand("treat-as-hair");
        settle();

        assertThat(fromUi(() -> document.asset().shapes())).singleElement().isInstanceOf(Hair.class);
        assertThat(fromUi(document::findings))
                .filteredOn(finding -> finding.rule().equals(MaterialRules.UNUSED))
                .singleElement()
                .satisfies(finding -> assertThat(finding.count()).isEqualTo(1))
                .satisfies(finding -> assertThat(finding.message()).contains("spare"));
    }

    @Test
    void aClickInTheViewPicksOneStrand() throws IOException {
        assume3d();
        open("three.hair", THREE);
        clickInView(2, 2.5, 0);
        assertThat(selectedParts().domain()).isEqualTo(Reference.Domain.STRAND);
        assertThat(selectedParts().indices().values()).containsExactly(1);
        assertThat(treePath()).endsWith("Strands", "Strand 1");
    }

    @Test
    void everyColouringDrawsBrokenStrandsAndRampsHaveALegend() {
        assume3d();
        open(Grooms.asset(Grooms.hair(
                Grooms.strand(0, 0, 0, 0, 2, 0, 0, 2, 0),
                Grooms.strand(1, 0, 0, Float.NaN, 1, 0),
                Grooms.strand(2, 0, 0))));
        for (String coloring :
                List.of("strand", "root-to-tip", "direction", "root-distance", "radius", "file", "shaded", "length")) {
            runCommand("hair-" + coloring);
            settle();
        }
        assertThat(dialogs.notices()).isEmpty();
        assertThat(fromUi(() -> from(lookup("#hair-legend")).lookup(".label").<Label>queryAll().stream()
                        .map(Label::getText)
                        .toList()))
                .contains("Strand length", "0", "2");
    }

    @Test
    void strandsAtRestAreAsThickAsTheirRadius() {
        assume3d();
        Hair upright = Grooms.hair(Grooms.strand(0, 0, 0, 0, 4, 0));
        open(Grooms.asset(HairLook.withRadius(upright, 0.25)));
        runCommand("view-front");
        runCommand("orthographic");
        settle();
        Image picture = fromUi(() -> lookup("#hair-still").<ImageView>query().getImage());
        double coveredPx = IntStream.range(0, (int) picture.getWidth())
                .mapToDouble(x -> picture.getPixelReader()
                        .getColor(x, (int) picture.getHeight() / 2)
                        .getOpacity())
                .sum();
        double unitPx = picture.getHeight()
                / fromUi(() -> workspace.cameraProperty().get().orthoHeight());
        assertThat(coveredPx).isCloseTo(0.5 * unitPx, within(0.5));
    }

    @Test
    void theLinesOfALargeGroomAreThinnedAndSaySo() {
        assume3d();
        runCommand("hair-true-radius");
        open(Grooms.asset(Grooms.field(20_000, 31)));
        assertThat(notes()).anyMatch(note -> note.matches("Showing [\\d,]+ of 20,000 strands"));
    }
}
