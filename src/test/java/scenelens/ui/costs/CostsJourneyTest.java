package scenelens.ui.costs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.SceneRules;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Mode;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;

class CostsJourneyTest extends PanelJourney {
    @Test
    void theDearestShapeIsFoundAndHeldAgainstTheConfigThatCheckReads() throws IOException {
        Document document = open(
                "a.obj", Cases.SQUARE + "o two;usemtl a;f 1 2 3;usemtl b;f 1 3 4;o cube;" + Cases.CUBE + "f 5 5 5");
        runCommand("show-tab-costs");
        settle();
        assertThat(rows("#costs-table")).containsExactly("cube|1|13|1|8|174 B", "two|1|2|2|4|60 B");

        click("#cost-drawCalls");
        assertThat(rows("#costs-table").get(0)).startsWith("two|");
        click(cell("#costs-table", "two"));
        assertThat(selected())
                .isEqualTo(new Reference.ToShape(
                        document.asset().instances().get(0).path()));

        String config = "{'version': 1, 'rules': {'mesh.degenerate-face': 'off'}, 'budgets': {'drawCalls': 2}}";
        dialogs.willChoose(write("rules.json", config.replace('\'', '"')));
        runCommand("use-config");
        waitUntil("the budget applies", () -> drawCalls().equals("Draw calls: 3 of 2, over budget"));
        settle();
        assertThat(fromUi(() -> List.copyOf(document.findings())))
                .extracting(Finding::rule)
                .contains(SceneRules.OVER_BUDGET)
                .doesNotContain(MeshRules.DEGENERATE_FACE);

        write("rules.json", config.replace('\'', '"').replace("2}", "30}"));
        waitUntil("the config is read again", () -> drawCalls().equals("Draw calls: 3 of 30"));
    }

    @Test
    void aRowSelectsItsShapeInAllItsPlaces() {
        AssetNode wheel = Cases.asset(Cases.mesh(Cases.indexed(Mode.TRIANGLES, 0, 1, 2), Cases.ladder()))
                .root();
        open(Cases.asset(AssetNode.builder("car", "Group")
                .children(List.of(wheel, wheel))
                .build()));
        runCommand("show-tab-costs");
        settle();
        click(cell("#costs-table", "mesh"));

        assertThat(selected()).isInstanceOfSatisfying(Reference.ToMany.class, both -> assertThat(both.all())
                .hasSize(2));
    }

    private String drawCalls() {
        return lookup("#cost-drawCalls").tryQuery().map(Node::getAccessibleText).orElse("");
    }
}
