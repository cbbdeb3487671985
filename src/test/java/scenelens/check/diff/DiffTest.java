package scenelens.check.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.check.Cases;
import scenelens.export.Conversion;
import scenelens.format.Formats;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.work.Progress;

class DiffTest {
    private static final String QUAD = Cases.SQUARE + "f 1 2 3 4;";

    @TempDir
    Path folder;

    @Test
    void roundingToSixDigitsIsNoChange() throws IOException {
        assertThat(kinds(QUAD.replace("v 1 1", "v 1.0000004 1"), QUAD)).isEmpty();
    }

    @Test
    void aMovedVertexIsCountedWithItsDistance() throws IOException {
        assertThat(changes(QUAD, QUAD.replace("v 1 1 0", "v 1 1 0.25")))
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.kind()).isEqualTo(Change.Kind.MOVED_VERTICES);
                    assertThat(change.message()).endsWith("1 vertex moved, by at most 0.25");
                });
    }

    @Test
    void aShiftOntoOldPositionsIsAMoveAndNotANewOrder() throws IOException {
        assertThat(kinds(QUAD, "v 1 0 0;v 2 0 0;v 2 1 0;v 1 1 0;f 1 2 3 4")).containsExactly("moved-vertices 4");
    }

    @Test
    void aNewVertexOrderIsToldApartFromAMove() throws IOException {
        assertThat(kinds(QUAD, "v 1 0 0;v 0 0 0;v 1 1 0;v 0 1 0;f 2 1 3 4")).containsExactly("vertex-order 2");
        assertThat(kinds(QUAD, "v 1 0 0;v 0 0 0;v 1 1 5;v 0 1 0;f 2 1 3 4"))
                .containsExactly("moved-vertices 1", "vertex-order 2");
    }

    @Test
    void facesAreComparedByTheirVerticesAndWinding() throws IOException {
        String two = Cases.SQUARE + "f 1 2 3;f 1 3 4";

        assertThat(kinds(two, Cases.SQUARE + "f 1 2 3;f 1 4 3")).containsExactly("faces 1");
        assertThat(kinds(two, Cases.SQUARE + "f 1 3 4;f 1 2 3")).containsExactly("face-order 1");
        assertThat(kinds(two, QUAD)).containsExactly("count -1");
    }

    @Test
    void changedUvsAreCountedByCorner() throws IOException {
        String mapped = Cases.SQUARE + "vt 0 0;vt 1 0;f 1/1 2/2 3/2 4/1";

        assertThat(kinds(mapped, mapped.replace("vt 1 0", "vt 0.5 0"))).containsExactly("attribute 2");
        assertThat(kinds(mapped, QUAD)).containsExactly("attribute 1");
    }

    @Test
    void shapesAreAddedRemovedAndRenamed() throws IOException {
        assertThat(changes(Cases.SQUARE + "o a;f 1 2 3;o b;l 1 2", Cases.SQUARE + "o c;f 1 2 3;o d;p 1"))
                .filteredOn(change -> change.kind() != Change.Kind.COUNT)
                .extracting(Change::message)
                .containsExactly("shape \"b\": removed", "shape \"d\": added", "shape \"c\": renamed from \"a\"");
    }

    @Test
    void materialsAreComparedByName() throws IOException {
        Cases.write(folder.resolve("old.mtl"), "newmtl a;Kd 1 0 0;map_Kd x/wood.png;newmtl b");
        Cases.write(folder.resolve("new.mtl"), "newmtl c;newmtl a;Kd 0 1 0;map_Kd y/wood.png");

        assertThat(changes("mtllib old.mtl;usemtl a;" + QUAD, "mtllib new.mtl;usemtl c;" + QUAD))
                .extracting(Change::message)
                .containsExactly(
                        "unnamed shape: uses \"c\" instead of \"a\"",
                        "material \"b\": removed",
                        "material \"c\": added",
                        "material \"a\": base colour from (1, 0, 0) to (0, 1, 0)");
    }

    @Test
    void aBakedTransformInAnotherFormatIsNoChange() throws IOException {
        Mesh strip = Cases.mesh(new PrimitiveSet.Range(Mode.TRIANGLE_STRIP, 0, 8), Cases.ladder());
        Asset placed =
                Cases.asset(strip, new Matrix4d().translate(5, 6, 7).rotateY(1).scale(-2, 1, 1));
        Conversion.run(placed, folder.resolve("baked.obj"), Settings.DEFAULTS, Progress.NONE);

        assertThat(Diff.between(placed, Formats.read(folder.resolve("baked.obj")), Progress.NONE))
                .isEmpty();
    }

    @Test
    void shapesThatAFormatMergedAreComparedAsOne() throws IOException {
        String parts = Cases.CUBE_POSITIONS + "o floor;f 1 2 3 4;o roof;f 5 6 7 8";
        Conversion.run(
                Cases.obj(folder, parts.replace("v 1 1 1", "v 1 1 3")),
                folder.resolve("one.ply"),
                Settings.DEFAULTS,
                Progress.NONE);
        assertThat(Diff.between(Cases.obj(folder, parts), Formats.read(folder.resolve("one.ply")), Progress.NONE))
                .extracting(Change::message)
                .containsExactly("file: shapes from 2 to 1", "all shapes as one: 1 vertex moved, by at most 2");
    }

    @Test
    void aRoundTripThroughGltfThatLosesNothingIsNoChange() throws IOException {
        Cases.write(folder.resolve("a.mtl"), "newmtl red;Kd 1 0.5 0;Ke 0 0 0;Ns 40");
        Asset first = Cases.obj(folder, "mtllib a.mtl;g tile;usemtl red;" + Cases.SQUARE + "f 1 2 3;f 1 3 4");
        Conversion.run(first, folder.resolve("b.glb"), Settings.DEFAULTS, Progress.NONE);
        Conversion.run(
                Formats.read(folder.resolve("b.glb")), folder.resolve("c.obj"), Settings.DEFAULTS, Progress.NONE);

        assertThat(Diff.between(first, Formats.read(folder.resolve("c.obj")), Progress.NONE))
                .isEmpty();
    }

    @Test
    void smoothingGroupsAndUnknownStatementsAreCompared() throws IOException {
        assertThat(kinds("s 1;" + QUAD, "s off;" + QUAD)).containsExactly("attribute 1");
        assertThat(kinds(QUAD + "lod 3", QUAD)).containsExactly("unread -1");
    }

    @Test
    void aPlysCommentsFurtherPropertiesAndElementsAreCompared() throws IOException {
        String ply =
                "ply;format ascii 1.0;comment generated by A;comment CC0;element vertex 1;property float x;property float y;"
                        + "property float z;property int id;element camera 1;property float focal;end_header;0 0 0 1000000;35";
        Cases.write(folder.resolve("a.ply"), ply);
        Cases.write(
                folder.resolve("b.ply"),
                ply.replace("by A", "by B").replace("CC0", "mine").replace("000000;35", "000001;50"));

        assertThat(Diff.between(
                        Formats.read(folder.resolve("a.ply")), Formats.read(folder.resolve("b.ply")), Progress.NONE))
                .extracting(Change::message)
                .containsExactly(
                        "unnamed shape: id values changed at 1 corner",
                        "file: the array \"camera focal\" from 35 to 50",
                        "notes: comment from \"CC0\" to \"mine\"");
    }

    @Test
    void theFormsOfOneOsgSceneAreAlikeAndItsFieldsCount() throws IOException {
        Path fixtures = Path.of("src/test/resources/scenelens/format/osg");
        assertThat(Diff.between(
                        Formats.read(fixtures.resolve("classes.osgt")),
                        Formats.read(fixtures.resolve("classes.osgb")),
                        Progress.NONE))
                .filteredOn(change -> change.kind() != Change.Kind.UNREAD)
                .isEmpty();

        String text = Files.readString(fixtures.resolve("classes.osgt"));
        assertThat(Diff.between(
                        Formats.read(Files.writeString(folder.resolve("a.osgt"), text)),
                        Formats.read(Files.writeString(
                                folder.resolve("b.osgt"), text.replace("NodeMask 0xf0", "NodeMask 0xf"))),
                        Progress.NONE))
                .extracting(Change::message)
                .containsExactly("settings of node \"lamp\": NodeMask from 240 to 15");
    }

    private List<Change> changes(String before, String after) throws IOException {
        return Diff.between(Cases.obj(folder, before), Cases.obj(folder, after), Progress.NONE);
    }

    private List<String> kinds(String before, String after) throws IOException {
        return changes(before, after).stream()
                .map(change -> change.kind().id() + " " + change.count())
                .toList();
    }
}
