package scenelens.format.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scenelens.check.Cases;
import scenelens.check.Fixes;
import scenelens.cli.Run;
import scenelens.export.Saving;
import scenelens.format.Formats;
import scenelens.format.io.ConsentException;
import scenelens.option.Settings;
import scenelens.scene.finding.MeshRules;
import scenelens.scene.finding.Rule;
import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;
import scenelens.work.Progress;

/** Saves of OBJ, PLY, STL and hair, byte for byte. A semicolon stands for a line end, and each character for a byte. */
class TextSavesTest {
    private static final String SQUARE = "v 0.00 0 0;v 1.00 0 0;v 1.00 1 0;v 0.00 1 0;";
    private static final String PLY =
            "ply;format ascii 1.0;comment crs EPSG:2056;obj_info scanner 7;element vertex %d;property double x;"
                    + "property float y;property float z;property ushort red;property ushort green;property ushort blue;property list uchar int seen;"
                    + "element face %d;property list uchar int vertex_indices;property list uchar float texcoord;property uchar part;"
                    + "element camera 1;property float focal;end_header;";

    @TempDir
    Path folder;

    private Run run(String extension, String text, String lineEnd, String... flags) throws IOException {
        Path source = Files.writeString(
                folder.resolve("a." + extension), text.replace(";", lineEnd), StandardCharsets.ISO_8859_1);
        return Run.of(Stream.concat(Stream.of("convert", source, folder.resolve("b." + extension)), Stream.of(flags))
                .toArray());
    }

    private void assertSaved(String extension, String text, String expected, String... flags) throws IOException {
        for (String lineEnd : List.of("\n", "\r\n")) {
            Run run = run(extension, text, lineEnd, flags);
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(Files.readString(folder.resolve("b." + extension), StandardCharsets.ISO_8859_1))
                    .isEqualTo(expected.replace(";", lineEnd));
        }
    }

    @Test
    void anObjKeepsCommentsSpellingAndUnknownStatements() throws IOException {
        String head = "\u00EF\u00BB\u00BF# by hand;o w\u00FCrfel;" + SQUARE + "studio_tag hero 2;F  1 2 3 # first;";
        assertSaved("obj", head + "f 1 3 4;f 3 4 \\;1;# end", head + "f 1 3 4;# end", "--fix=mesh.duplicate-face");
        assertSaved(
                "obj", head + "f\t-4 -1 -2 # second", head + "f\t-4 -2 -1 # second", "--fix=mesh.inconsistent-winding");
    }

    @Test
    void renumberingAnObjFollowsIndicesFromEitherEnd() throws IOException {
        assertSaved(
                "obj",
                "v 9 9 9;" + SQUARE + "v 8 8 8;vt 0 0;f 2/1 3/1 4/1;l -2 -3;p 5 5;",
                SQUARE + "vt 0 0;f 1/1 2/1 3/1;l -1 -2;p 4 4;",
                "--fix=mesh.unused-vertex");
    }

    @Test
    void aPolygonBecomesItsTrianglesInItsPlace() throws IOException {
        assertSaved(
                "obj",
                SQUARE + "s 1;f 1 2 3 4 # quad;s off;",
                SQUARE + "s 1;f 1 2 3 # quad;f 1 3 4;s off;",
                "--triangulate");
    }

    @Test
    void aMendedNormalThatOthersShareGetsALineOfItsOwn() throws IOException {
        assertSaved(
                "obj",
                SQUARE
                        + "v 0 0 1;vn 0.0 0.0 1.0;vn -1.#IND00 -1.#IND00 0;f 1//1 2//1 3//1;f 1//2 2//2 5//2;f 1//2 3//2 4//2;",
                SQUARE
                        + "v 0 0 1;vn 0.0 0.0 1.0;vn 0 -0.70710677 0.70710677;vn 0 -1 0;vn 0 0 1;f 1//1 2//1 3//1;f 1//2 2//3 5//3;f 1//2 3//4 4//4;",
                "--fix=mesh.non-finite",
                "--partial");
    }

    @Test
    void scalingAnObjRespellsOnlyTheNumbersThatChange() throws IOException {
        assertSaved(
                "obj",
                "v 0.00 1.5 0 0.50 0.5 0.5;vn 0.0 1.0 0.0;p 1;",
                "v 0.00 3 0 0.50 0.5 0.5;vn 0.0 1.0 0.0;p 1;",
                "--scale=2");
    }

    @ParameterizedTest
    @CsvSource({
        "curv 0 1 2 3,\"curv\" statements",
        "t crease 2/1/0 1 2 3.5,subdivision tags",
        "'#MRGB ff000000',polypaint"
    })
    void renumberingStopsAtWhatMayHoldIndices(String statement, String named) throws IOException {
        Run run = run("obj", "v 9 9 9;" + SQUARE + statement + ";f 2 3 4 5;", "\n", "--fix=mesh.unused-vertex");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains(named, "--renumber");
        assertThat(folder.resolve("b.obj")).doesNotExist();
    }

    @Test
    void anObjInUtf16IsSavedInUtf16() throws IOException {
        Path source = Files.writeString(
                folder.resolve("a.obj"), "\uFEFFo 椅子\nv 0 0 0\nv 1 1 1\np 2\n", StandardCharsets.UTF_16LE);
        Run.of("convert", source, folder.resolve("b.obj"), "--compact");
        assertThat(folder.resolve("b.obj"))
                .usingCharset(StandardCharsets.UTF_16LE)
                .hasContent("\uFEFFo 椅子\nv 1 1 1\np 1\n");
    }

    @Test
    void aLibraryFollowsToAnotherFolderWithOnlyItsPathsChanged() throws IOException {
        Cases.png(folder.resolve("maps/oak.png"), 1, 1);
        Cases.write(
                folder.resolve("wood.mtl"),
                "# oak;newmtl oak;Kd 0.50 0.5 0.5;map_Kd -s 2 2 1 maps\\oak.png;map_Ks absent.png;Xy 3;");
        Path source =
                Cases.write(folder.resolve("a.obj"), "mtllib wood.mtl # library;usemtl oak;" + SQUARE + "f 1 2 3;");
        Path out = Files.createDirectory(folder.resolve("out"));
        Run.of("convert", source, out.resolve("b.obj"));

        assertThat(out.resolve("b.obj")).hasContent(Files.readString(source).replace("wood.mtl", "b.mtl"));
        assertThat(out.resolve("b.mtl"))
                .hasContent(Files.readString(folder.resolve("wood.mtl")).replace("maps\\", "../maps/"));
    }

    @Test
    void aPlyKeepsItsHeaderTypesAndFurtherElements() throws IOException {
        String vertices = "0.0 0 0 65535 1 2 0;1.0 0 0 3 4 5 1 7;1.0 1 0 6 7 8 0;0.0 1 0 9 9 9 2 7 8;";
        assertSaved(
                "ply",
                PLY.formatted(5, 3) + "5 5 5 0 0 0 0;" + vertices
                        + "3 1 2 3 6 0 0 1 0 1 1 1;3 1 4 3 6 0 0 0.0 1.0 1 1 2;3 1 2 3 0 3;35.0;",
                PLY.formatted(4, 2) + vertices + "3 0 1 2 6 0 0 1 0 1 1 1;3 0 2 3 6 0 0 1 1 0.0 1.0 2;35.0;",
                "--fix=mesh.duplicate-face,mesh.inconsistent-winding,mesh.unused-vertex");
    }

    @Test
    void aBinaryPlyLosesOnlyTheBytesOfItsFace() throws IOException {
        String header =
                "ply\nformat binary_big_endian 1.0\nelement vertex 3\nproperty uchar x\nproperty uchar y\nproperty uchar z\n"
                        + "element face %d\nproperty list uchar ushort vertex_indices\nproperty int64 label\nend_header\n\0\0\0\1\0\0\0\1\0";
        String face = "\3\0\0\0\1\0\2\177\1\2\3\4\5\6\7";
        assertSaved("ply", header.formatted(2) + face + face, header.formatted(1) + face, "--fix=mesh.duplicate-face");
    }

    @Test
    void anStlKeepsItsOtherFacets() throws IOException {
        String facet =
                "  facet normal 0 0 %s;   outer loop;    vertex 0 0 0;    vertex %s;    vertex %s;   endloop;  endfacet;";
        String first = "solid part;" + facet.formatted("1.0e0", "1.0e0 0 0", "1.0e0 1 0");
        assertSaved(
                "stl",
                first + facet.formatted("-1", "0 1.00 0", "1 1.00 0") + facet.formatted("1", "1 0 0", "1 1 0")
                        + "endsolid part;",
                first + facet.formatted("1", "1 1.00 0", "0 1.00 0") + "endsolid part;",
                "--fix=mesh.duplicate-face,mesh.inconsistent-winding");
    }

    @Test
    void aBinaryStlKeepsItsHeaderAndSpareBytes() throws IOException {
        ByteBuffer facet = ByteBuffer.allocate(50)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(24, 1)
                .putFloat(40, 1)
                .putShort(48, (short) 0x1234);
        String bytes = new String(facet.array(), StandardCharsets.ISO_8859_1);
        String header = "UNITS=mm".repeat(10);
        assertSaved(
                "stl", header + "\2\0\0\0" + bytes + bytes, header + "\1\0\0\0" + bytes, "--fix=mesh.duplicate-face");
    }

    @Test
    void textHairLosesOnlyTheLineOfItsVertex() throws IOException {
        assertSaved(
                "mitshair",
                "# groom;0 0 0.0;0 1 0.0;0 1 0;0 2 0.0;",
                "# groom;0 0 0.0;0 1 0.0;0 2 0.0;",
                "--fix=hair.zero-length-segment");
    }

    @Test
    void aFileThatChangedSinceItWasReadIsRebuiltOnlyIfThatLosesNothing() throws IOException {
        Path source = Cases.write(folder.resolve("a.obj"), SQUARE + "curv 0 1 1 2;f 1 2 3");
        Asset asset = Formats.read(source);
        Files.writeString(source, "v 0 0 0");

        assertThatThrownBy(() -> Saving.save(asset, source, Settings.DEFAULTS, Progress.NONE))
                .isInstanceOf(ConsentException.class)
                .hasMessageContainingAll("changed on disk", "\"curv\" statement", "--rewrite");
        assertThat(source).hasContent("v 0 0 0");
    }

    @Test
    void linesLeadToTheSceneAfterAFix() throws IOException {
        Asset asset = Cases.obj(folder, "v 9 9 9;" + SQUARE + "f 2 3 4;f 2 3 4;f 2 4 5");
        for (Rule rule : List.of(MeshRules.DUPLICATE_FACE, MeshRules.UNUSED_VERTEX)) {
            asset = Fixes.plan(Fixes.forRule(rule).orElseThrow(), asset, Settings.DEFAULTS, Progress.NONE)
                    .orElseThrow()
                    .result();
        }
        Reference second = Reference.parts(asset.instances().get(0).path(), Reference.Domain.FACE, 1);

        assertThat(asset.source().line(second)).isEqualTo(8);
        assertThat(asset.source().at(8)).isEqualTo(second);
        assertThat(asset.source().at(7)).isNull();
        assertThat(asset.source().at(2)).isEqualTo(Reference.rows(0, 0));
    }
}
