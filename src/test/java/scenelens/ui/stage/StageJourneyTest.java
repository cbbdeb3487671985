package scenelens.ui.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import scenelens.format.usd.UsdFiles;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.stage.Stage;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

class StageJourneyTest extends PanelJourney {
    private Document openMarket() throws IOException {
        Document document = open(UsdFiles.market(folder));
        keys(KeyCode.SHIFT, KeyCode.F9);
        return document;
    }

    private static Reference prim(String path) {
        return Stage.referenceTo(UsdPath.of(path));
    }

    /** The rows of the table of opinions, folded open or not. */
    private List<String> opinions() {
        return fromUi(
                () -> lookup("#stage-opinions").<TreeTableView<OpinionRow>>query().getRoot().getChildren().stream()
                        .flatMap(item -> Stream.concat(Stream.of(item), item.getChildren().stream()))
                        .map(TreeItem::getValue)
                        .map(row -> String.join(
                                "|", row.name(), row.value(), row.place().replaceAll(":\\d+", ""), row.way()))
                        .toList());
    }

    private Labeled shown(String query, String text) {
        return fromUi(() -> lookup(query).<Labeled>queryAll().stream()
                .sorted(Comparator.comparingDouble(
                        node -> node.localToScene(0, 0).getY()))
                .filter(node -> node.getText().startsWith(text)
                        && node.getParent().getParent().isVisible())
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + text)));
    }

    private void find(String property) {
        onUi(() -> lookup("#stage-filter").queryTextInputControl().setText(property));
        settle();
    }

    @Test
    void aValueLeadsToItsOpinionsAndEachOfThoseToItsLine() throws IOException {
        Document document = openMarket();
        select(document, prim("/Market/Fruit/Looks/Paint/Surface"));
        assertThat(treeRows()).anyMatch(row -> row.startsWith("Fruit Xform, component, variants, reference, payload"));
        find("diffuse");
        assertThat(opinions())
                .containsExactly(
                        "inputs:diffuseColor|(0.6, 0.04, 0.03)|market/cart.usda|reference cart.usda</Cart> > variant paint=red",
                        "1|(0.6, 0.04, 0.03)|market/cart.usda|reference cart.usda</Cart> > variant paint=red",
                        "2, overridden|(0.5, 0.5, 0.5)|market/cart-geometry.usdc|reference cart.usda</Cart> > payload cart-geometry.usdc</Cart>");
        click("#stage-opinions .tree-disclosure-node");
        click(shown("#stage-opinions .hyperlink", "market/cart-geometry.usdc"));
        assertThat(sourceLine()).endsWith(" color3f inputs:diffuseColor = (0.5, 0.5, 0.5)");

        runCommand("show-tab-stage");
        settle();
        click("#stage-show-layers");
        click(shown("#stage-layers .hyperlink", "market/layout.usda"));
        List<String> layout = Files.readAllLines(folder.resolve("market/layout.usda"));
        enter("#source-go-to", String.valueOf(layout.indexOf("    def \"Pottery\" (") + 2));
        assertThat(selected()).isEqualTo(prim("/Market/Pottery"));
    }

    @Test
    void variantsPayloadsAndPurposesAreSwitchedAndOutlastAChangedLayer() throws IOException {
        Document document = openMarket();
        select(document, prim("/Market/Fruit"));
        assertThat(text("#totals")).contains("5,324 triangles");
        MenuButton goods = (MenuButton) shown("#stage-choices .menu-button", "oranges");
        onUi(() -> goods.getItems().get(0).fire());
        settle();
        assertThat(text("#totals")).contains("5,024 triangles");
        assertThat(selected()).isEqualTo(prim("/Market/Fruit"));
        assertThat(opinions())
                .contains(
                        "(variant goods)|jugs, by your choice||",
                        "1, overridden|oranges|market/cart.usda|reference cart.usda</Cart>");
        click(shown("#stage-choices .check-box", "Payload"));
        assertThat(text("#totals")).contains("4,372 triangles");
        click(shown("#stage-switches .check-box", "Guide"));
        assertThat(text("#totals")).contains("4,384 triangles");

        Path layout = folder.resolve("market/layout.usda");
        Asset before = fromUi(document::asset);
        Files.writeString(layout, Files.readString(layout).replace("def Mesh \"Square\"", "class \"Square\""));
        waitUntil("the stage is read again", () -> document.asset() != before);
        settle();
        assertThat(text("#totals")).contains("4,372 triangles");
        click("#stage-reset");
        assertThat(text("#totals")).contains("5,312 triangles");
    }

    @Test
    void aSetIsSwitchedEverywhereAndASelectionThatGoesWithItsVariantMovesUp() throws IOException {
        Document document = openMarket();
        MenuButton goods = (MenuButton) shown("#stage-choices .menu-button", "(mixed)");
        assertThat(goods.getAccessibleText()).startsWith("goods of everywhere");
        select(document, prim("/Market/Pottery/Jugs"));
        onUi(() -> goods.getItems().get(1).fire());
        settle();
        assertThat(text("#totals")).contains("5,624 triangles");
        assertThat(selected()).isEqualTo(prim("/Market/Pottery"));
        select(document, new Reference.ToMaterial(0));
        assertThat(text("#stage-path")).matches("/Market/.*Looks/\\w+ +Material");
    }

    @Test
    void valuesFollowTheTimeWhichOutlastsASwitch() throws IOException {
        Document document = openMarket();
        select(document, prim("/Market/Fruit"));
        find("translate");
        onUi(() -> document.momentProperty().set(Moment.at(0, 2)));
        settle();
        assertThat(opinions().get(0)).startsWith("xformOp:translate|(-2.6, 0, 0.87) at 48,");
        click(shown("#stage-switches .check-box", "Guide"));
        assertThat(opinions().get(0)).startsWith("xformOp:translate|(-2.6, 0, 0.87) at 48,");
    }

    @Test
    void savingAFormatThatIsNotWrittenOffersTheExport() throws IOException {
        openMarket();
        dialogs.willConfirm(false);
        keys(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(dialogs.questions()).singleElement().asString().contains("Export market.usda instead?");
        assertThat(fromUi(() -> Window.getWindows().size())).isEqualTo(1);
        dialogs.willConfirm(true);
        runCommand("save-as");
        waitUntil("the wizard opens", () -> Window.getWindows().size() == 2);
        assertThat(folder.resolve("market.usda")).hasSameBinaryContentAs(Path.of("samples/market.usda"));
    }
}
