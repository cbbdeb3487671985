package scenelens.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

class WorkspaceTest {
    private final Asset strip = strip(6);
    private final ShapePath path = strip.instances().get(0).path();
    private final Document document = new Document(strip, StandardCharsets.UTF_8);
    private final Workspace workspace = new Workspace();

    @Test
    void aNewFixTakesThePlaceOfThoseThatWereUndone() {
        document.apply("First", strip(5));
        document.apply("Second", strip(4));
        document.undo();
        assertThat(document.undoLabelProperty().get()).isEqualTo("First");
        assertThat(document.redoLabelProperty().get()).isEqualTo("Second");

        Asset third = strip(3);
        document.apply("Third", third);
        document.redo();
        assertThat(document.asset()).isSameAs(third);
        document.undo();
        document.undo();
        document.undo();
        assertThat(document.asset()).isSameAs(strip);
        assertThat(document.isUnsaved()).isFalse();
    }

    @Test
    void aSaveOfAnEarlierStateLeavesTheLaterFixUnsaved() {
        Asset written = strip(5);
        document.apply("First", written);
        document.apply("Second", strip(4));
        document.markSaved(written);
        assertThat(document.isUnsaved()).isTrue();

        document.undo();
        assertThat(document.isUnsaved()).isFalse();
    }

    @Test
    void aReloadForgetsTheFixesAndKeepsThePlacement() {
        document.place(new Matrix4d().translation(5, 0, 0));
        document.apply("Fix", strip(5));
        document.reload(strip(4));

        assertThat(document.undoLabelProperty().get()).isEmpty();
        assertThat(document.asset().instances().get(0).world().m30()).isEqualTo(5);
        assertThat(document.unplaced(document.asset())
                        .instances()
                        .get(0)
                        .world()
                        .m30())
                .isZero();
    }

    @Test
    void aSelectionThatNoLongerFitsIsCutBackToItsShapeAndThenItsFile() {
        workspace.add(document);
        workspace.select(faces(2));
        document.apply("Shorten", strip(5));
        assertThat(workspace.selection()).isEqualTo(faces(2));

        document.apply("Shorten", strip(4));
        assertThat(workspace.selection().reference()).isEqualTo(new Reference.ToShape(path));
        document.apply("Empty", Cases.asset(AssetNode.builder("", "Group").build()));
        assertThat(workspace.selection().reference()).isEqualTo(new Reference.ToFile());
    }

    @Test
    void theCurrentFileFollowsTheSelectionAndOutlastsIt() {
        Document other = new Document(strip.withUpAxis(UpAxis.Y), StandardCharsets.UTF_8);
        workspace.add(document);
        workspace.add(other);
        assertThat(workspace.upAxisProperty().get()).isEqualTo(UpAxis.Z);

        workspace.select(other, new Reference.ToFile());
        assertThat(workspace.current()).isSameAs(other);
        workspace.remove(other);
        assertThat(workspace.selection()).isNull();
        assertThat(workspace.current()).isSameAs(document);
    }

    @Test
    void partsOfOneKindStayOneReferenceAndTheLastToGoLeavesNothing() {
        Selection vertex = new Selection(document, Reference.parts(path, Reference.Domain.VERTEX, 1));
        Selection mixed = Selections.plus(Selections.plus(faces(1), vertex), faces(3, 1));

        assertThat(mixed.reference())
                .isEqualTo(new Reference.ToMany(
                        List.of(vertex.reference(), faces(1, 3).reference())));
        assertThat(Selections.toggled(mixed, vertex)).isEqualTo(faces(1, 3));
        assertThat(Selections.toggled(faces(1), faces(1))).isNull();
    }

    @Test
    void aClickInAnotherFileStartsTheSelectionAnew() {
        Selection elsewhere = new Selection(new Document(strip, StandardCharsets.UTF_8), new Reference.ToShape(path));

        assertThat(Selections.plus(faces(1), elsewhere)).isEqualTo(elsewhere);
    }

    @Test
    void hidingWinsOverIsolatingAndShowingAllKeepsTheChosenChild() {
        Asset asset = Cases.asset(AssetNode.builder("", "Switch")
                .children(List.of(strip.root(), strip.root()))
                .shownChildren(BitSet.valueOf(new long[] {0b01}))
                .build());
        Instance second = asset.instances().get(1);
        List<Reference> itsNode = List.of(new Reference.ToNode(second.path().node()));
        Visibility chosen = Visibility.AS_IN_FILE.choosing(
                NodePath.ROOT, Set.of(second.path().node().id()));

        assertThat(asset.instances()).extracting(Visibility.AS_IN_FILE::shows).containsExactly(true, false);
        assertThat(asset.instances())
                .extracting(chosen.isolating(itsNode)::shows)
                .containsExactly(false, true);
        assertThat(chosen.isolating(itsNode).hiding(itsNode).shows(second)).isFalse();
        assertThat(chosen.hiding(itsNode).showingAll()).isEqualTo(chosen);
    }

    private Selection faces(int... indices) {
        return new Selection(document, Reference.parts(path, Reference.Domain.FACE, indices));
    }

    private static Asset strip(int vertices) {
        return Cases.asset(Cases.mesh(new PrimitiveSet.Range(Mode.TRIANGLE_STRIP, 0, vertices), Cases.ladder()));
    }
}
