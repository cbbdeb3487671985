package scenelens.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.scene.Conventions;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.DataArray;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

class InspectorJourneyTest extends PanelJourney {
    private static final String PANELS = "mtllib a.mtl;" + Cases.SQUARE + "v 2 0 0;v 2 1 0;v 3 0 0;v 3 1 0;"
            + "o left;usemtl red;f 1 2 3 4;o right;usemtl =blue;f 2 5 6 3;f 5 7 8 6";
    private static final ShapePath RIGHT = new ShapePath(NodePath.ROOT.down(Id.of("right")), Id.of("right"));

    private Document document;

    @BeforeEach
    void openPanels() throws IOException {
        Cases.write(folder.resolve("a.mtl"), "newmtl red;Kd 1 0 0;map_Kd red.png;newmtl =blue;Kd 0 0 1");
        ImageIO.write(
                new BufferedImage(4, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("red.png").toFile());
        document = open("a.obj", PANELS);
    }

    @Test
    void aClickInTheViewTakesTheTreeTheTableAndThePropertiesToTheFace() {
        clickInView(2.5, 0.5, 0);
        assertThat(selected()).isEqualTo(Reference.parts(RIGHT, Domain.FACE, 1));
        assertShowsTheLastFace();
    }

    @Test
    void thePanelsFollowASelectionMadeElsewhere() {
        select(document, Reference.parts(RIGHT, Domain.FACE, 1));
        assertShowsTheLastFace();
    }

    @Test
    void anObjsVertexIsNumberedAsItsPosition() {
        select(document, Reference.parts(RIGHT, Domain.FACE, 1));
        assertThat(properties()).contains("In the file: 5 7 8 6", "Vertices: 4, 6, 7, 5", "Vertex: 7");
        select(document, Reference.parts(RIGHT, Domain.VERTEX, 6));
        assertThat(properties()).startsWith("Vertex 7");
        select(document, Reference.parts(RIGHT, Domain.VERTEX, 0, 1, 2, 3, 4, 5, 6, 7));
        assertThat(properties()).contains("Indices: 1, 4, 5, 2, 4, 6 and 2 more");
    }

    @Test
    void theTreeAndTheTableSetTheSelection() {
        click(treeRow("right"));
        assertThat(selected()).isEqualTo(new Reference.ToShape(RIGHT));
        click(cell("#data-table", "2 5 6 3"));
        assertThat(selected()).isEqualTo(Reference.parts(RIGHT, Domain.FACE, 0));
        keys(KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(selected()).isEqualTo(Reference.parts(RIGHT, Domain.FACE, 0, 1));
        keys(KeyCode.ESCAPE);
        assertThat(selected()).isNull();
    }

    @Test
    void aMaterialShowsItsSwatchAndThumbnail() {
        expand("Materials");
        click(treeRow("red"));
        assertThat(selected()).isEqualTo(new Reference.ToMaterial(0));
        assertThat(properties()).contains("Defined: a.mtl:1", "Diffuse (Kd): 1, 0, 0", "Diffuse: red.png");
        assertThat(fromUi(() -> lookup("#properties .swatch")
                        .<Region>query()
                        .getBackground()
                        .getFills()
                        .get(0)
                        .getFill()))
                .isEqualTo(Color.RED);
        assertThat(fromUi(() -> lookup("#properties .image-view")
                        .<ImageView>query()
                        .getImage()
                        .getWidth()))
                .isEqualTo(4);
    }

    @Test
    void theFilterListsWhatMatchesAndGivesTheTreeBack() {
        List<String> whole = treeRows();
        enter("#tree-filter", "RED");
        assertThat(treeRows()).containsExactly("a.obj 2 matches", "red", "Diffuse red.png");
        enter("#tree-filter", "");
        assertThat(treeRows()).isEqualTo(whole);
    }

    @Test
    void theVertexBufferHasThreeRowsForEachTriangle() {
        click(treeRow("right"));
        click("#vertex-buffer");
        assertThat(text("#data-count")).isEqualTo("12 rows");
        assertThat(rows("#data-table")).startsWith("0|0|0|1|0|0", "1|0|0|2|0|0", "2|0|0|2|1|0");
    }

    @Test
    void aTableSortsAndFiltersToTheSelection() {
        select(document, Reference.rows(0, 1, 4, 7));
        click("#only-selected");
        assertThat(rows("#data-table")).containsExactly("1|2|1|0|0", "4|5|2|0|0", "7|8|3|1|0");
        click("x");
        // A second click at once would count as a double click.
        click("#data-count");
        click("x");
        assertThat(rows("#data-table")).containsExactly("7|8|3|1|0", "4|5|2|0|0", "1|2|1|0|0");
    }

    @Test
    void rowsAreCopiedAndSavedWithoutFormulas() throws IOException {
        select(document, Reference.parts(RIGHT, Domain.FACE, 1));
        click("#copy-rows");
        assertThat(clipboard().lines()).hasSize(2).last().asString().startsWith("1\t4\t5 7 8 6\t4 6 7 5\t1\t'=blue");
        dialogs.willChoose(folder.resolve("faces.csv"));
        click("#save-csv");
        assertThat(Files.readAllLines(folder.resolve("faces.csv")))
                .hasSize(3)
                .element(1)
                .asString()
                .startsWith("0,4,2 5 6 3,1 4 5 2,1,'=blue");

        dialogs.willChoose(document.file());
        click("#save-csv");
        assertThat(Files.readString(document.file())).startsWith("mtllib");
    }

    @Test
    void theLastOfTenMillionRowsIsOneStepAway() {
        float[] values = new float[10_000_000];
        values[9_999_998] = 7;
        Asset asset = fromUi(document::asset);
        Document vast = open(new Asset(
                folder.resolve("vast.ply"),
                "ply",
                asset.root(),
                Stream.concat(asset.arrays().stream(), Stream.of(DataArray.of("heat", 1, values)))
                        .toList(),
                asset.materials(),
                Conventions.of(UpAxis.Y),
                List.of(),
                Stated.NONE,
                List.of(),
                SourceIndex.NONE,
                null));
        select(vast, new Reference.ToArray(1));
        enter("#data-go-to", "9,999,998");
        assertThat(chosenDataRows()).containsExactly("9999998|7");
        assertThat(selected()).isEqualTo(Reference.rows(1, 9_999_998));
        enter("#data-go-to", "10000000");
        assertThat(text("#data-count")).startsWith("No row");
    }

    @Test
    void shapesAreHiddenAndIsolatedFromTheKeyboard() {
        click(treeRow("left"));
        keys(KeyCode.H);
        assertThat(treeRows()).contains("left hidden");
        assertThat(shown()).containsExactly("right");
        keys(KeyCode.SHIFT, KeyCode.H);
        assertThat(shown()).containsExactly("left");
        runCommand("show-all");
        assertThat(shown()).containsExactly("left", "right");
    }

    private List<String> shown() {
        return fromUi(() -> document.asset().instances().stream()
                .filter(document::isVisible)
                .map(placed -> placed.shape().name())
                .toList());
    }

    private void assertShowsTheLastFace() {
        assertThat(treePath()).containsExactly("a.obj", "Shapes", "right", "Primitive sets", "POLYGON");
        assertThat(chosenDataRows()).singleElement().asString().startsWith("1|4|5 7 8 6|");
        assertThat(properties()).startsWith("Face 1").contains("Material: =blue", "Area: 1", "Line: 16");
    }

    @Test
    void theChildrenOfALodShowTheirRanges() {
        Document document = open(Path.of("samples/lighthouse.osgt"));
        select(
                document,
                new Reference.ToNode(document.asset().instances().stream()
                        .filter(instance -> instance.node().name().equals("near"))
                        .findFirst()
                        .orElseThrow()
                        .path()
                        .node()));

        assertThat(treeRows()).anyMatch(row -> row.startsWith("near 0 to 150 away"));
        assertThat(properties()).contains("Range: 0 to 150 away");
    }
}
