package scenelens.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.scene.Node;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.ui.model.Document;
import scenelens.ui.workbench.PanelJourney;
import scenelens.work.Progress;

/** The tree on a graph as OpenSceneGraph has them. */
class GraphJourneyTest extends PanelJourney {
    private final Mesh ladder = new Mesh(
            "ladder",
            List.of(
                    Cases.ladder(),
                    new Attribute(
                            Attribute.Semantic.NORMAL,
                            0,
                            DataArray.of("normals", 3, new float[] {0, 0, 1}),
                            Attribute.Binding.OVERALL,
                            null)),
            List.of(
                    Cases.indexed(Mode.TRIANGLES, 0, 1, 2, 2, 1, 3),
                    new PrimitiveSet.Indexed(Mode.TRIANGLE_STRIP, new int[] {2, 3, 4, 5, 6, 7}, 2)));
    private final AssetNode geode =
            AssetNode.builder("rungs", "Geode").shapes(List.of(ladder)).build();

    @Test
    void theTreeMirrorsTheGraphAndMarksWhatIsShared() {
        openGraph(AssetNode.builder("top", "Group").children(List.of(geode, moved(geode))));
        expand("moved");
        assertThat(treeRows())
                .containsSubsequence(
                        "top Group", "rungs shared ×2, Geode", "moved MatrixTransform", "rungs shared ×2, Geode");
    }

    @Test
    void aSetShowsHowItIsStoredAndAnArrayItsBinding() {
        Document document = openGraph(geode.toBuilder());
        expand("ladder");
        expand("Primitive sets");
        assertThat(rows("#data-table"))
                .containsExactly(
                        "0|DrawElementsUByte|TRIANGLES|6|1|2|1|6", "1|DrawElementsUShort|TRIANGLE_STRIP|6|1|1|2|12");
        click(treeRow("TRIANGLE_STRIP"));
        assertThat(selected())
                .isEqualTo(Reference.parts(
                        fromUi(document::asset).instances().get(0).path(), Domain.PRIMITIVE_SET, 1));
        assertThat(properties())
                .contains(
                        "Type: DrawElementsUShort",
                        "Mode: TRIANGLE_STRIP",
                        "Indices: 6",
                        "Index width: 2 bytes",
                        "Bytes: 12",
                        "Faces: 4");
        expand("Vertex arrays");
        assertThat(treeRows()).contains("Position PER_VERTEX, 8", "Normal OVERALL, 1");
    }

    @Test
    void aClickGivesTheNodeThePrimitiveSetTheIndexAndTheVertex() {
        openGraph(AssetNode.builder("top", "Group").children(List.of(geode, moved(geode))));
        clickInView(2.3, 2.7, 0);
        assertThat(treePath())
                .containsExactly("graph.osgt", "top", "moved", "rungs", "ladder", "Primitive sets", "TRIANGLE_STRIP");
        assertThat(properties())
                .contains(
                        "Node: rungs",
                        "Primitive set: 1: TRIANGLE_STRIP, DrawElementsUShort",
                        "Index in set: 2, 3, 4",
                        "Vertices: 4, 5, 6");
    }

    @Test
    void aSwitchsChildrenCanBeChosen() {
        Document document = openGraph(AssetNode.builder("either", "Switch")
                .children(List.of(geode, moved(geode)))
                .shownChildren(BitSet.valueOf(new long[] {1})));
        Callable<List<Boolean>> shown = () ->
                document.asset().instances().stream().map(document::isVisible).toList();
        click(treeRow("moved"));
        keys(KeyCode.SPACE);
        assertThat(fromUi(shown)).containsExactly(true, true);
        runCommand("only-this-child");
        settle();
        assertThat(fromUi(shown)).containsExactly(false, true);
        click(treeRow("rungs").getParent().lookup(".check-box"));
        assertThat(fromUi(shown)).containsExactly(true, true);
    }

    @Test
    void aPagedFileLoadsOnRequestWhereItsNodeIsPlaced() throws IOException {
        Path tile = Cases.write(folder.resolve("tile.obj"), Cases.CUBE);
        AssetNode paged = AssetNode.builder("paged", "PagedLOD")
                .externalFiles(List.of(
                        new AssetNode.ExternalFile("tile.obj", tile), new AssetNode.ExternalFile("gone.osgb", null)))
                .build();
        openGraph(moved(paged).toBuilder());
        assertThat(treeRows()).contains("tile.obj external file", "gone.osgb missing");
        click(treeRow("tile.obj"));
        keys(KeyCode.ENTER);
        Asset loaded = fromUi(() -> workspace.documents().get(1).asset());
        assertThat(Totals.of(loaded, Progress.NONE).bounds().corner(0)).isEqualTo(new Vector3d(0, 2, 0));
        runCommand("load-external");
        settle();
        assertThat(fromUi(() -> workspace.documents().size())).isEqualTo(2);
    }

    @Test
    void aLongNameLeavesRoomToSayThatItsFileIsMissing() {
        String name = "Tile_+000_+000_L16_0".repeat(4) + ".osgb";
        openGraph(
                AssetNode.builder("paged", "PagedLOD").externalFiles(List.of(new AssetNode.ExternalFile(name, null))));
        Node row = treeRow(name).getParent();
        Region tree = lookup("#tree").query();
        onUi(() -> {
            Region detail = (Region) row.lookup(".muted");
            assertThat(detail.getWidth()).isGreaterThanOrEqualTo(detail.prefWidth(-1));
            assertThat(detail.localToScene(detail.getWidth(), 0).getX())
                    .isLessThanOrEqualTo(tree.localToScene(tree.getWidth(), 0).getX());
        });
    }

    @Test
    void aSetAmongAHundredThousandIsReachedThroughPages() {
        Mesh many = new Mesh(
                "many",
                List.of(Cases.ladder()),
                Collections.nCopies(100_000, new PrimitiveSet.Range(Mode.POINTS, 0, 1)));
        Document document = openGraph(geode.toBuilder().shapes(List.of(many)));
        select(document, Reference.parts(new ShapePath(NodePath.ROOT, Id.of("many")), Domain.PRIMITIVE_SET, 76_543));
        assertThat(treePath()).endsWith("Primitive sets", "76,000 to 76,999", "POINTS");
        assertThat(fromUi(() -> lookup("#tree").<TreeView<?>>query().getExpandedItemCount()))
                .isLessThan(1200);
    }

    private static AssetNode moved(AssetNode child) {
        return AssetNode.builder("moved", "MatrixTransform")
                .transform(new Matrix4d().translation(0, 2, 0))
                .children(List.of(child))
                .build();
    }

    private Document openGraph(AssetNode.Builder root) {
        return open(Asset.of(folder.resolve("graph.osgt"), "osg", root.build(), List.of(), Conventions.of(UpAxis.Y)));
    }
}
