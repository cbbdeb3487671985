package scenelens.format.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static scenelens.format.obj.ObjFiles.SQUARE;
import static scenelens.format.obj.ObjFiles.contents;
import static scenelens.format.obj.ObjFiles.findings;
import static scenelens.format.obj.ObjFiles.mesh;
import static scenelens.format.obj.ObjFiles.read;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Damage;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

class ObjReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {7_231, 7_232, 7_233, 72_767, 72_768, 2_147_483_647})
    void indicesKeepTheirValuesHoweverFarApart(int other) throws IOException {
        Mesh mesh = mesh(read(folder, SQUARE + "vt 0 0\nf 40000/" + other + " " + other + "/1 40001\n"), 0);
        assertThat(mesh.positions().indices()).containsExactly(39_999, other - 1, 40_000);
        assertThat(mesh.attribute(Semantic.TEXCOORD, 0).indices()).containsExactly(other - 1, 0, -1);
    }

    @Test
    void keepsThreeIndicesPerCornerWithMinusOneForUnused() throws IOException {
        Mesh mesh = mesh(read(folder, SQUARE + "vt 0 0\nvt 1 1\nvn 0 0 1\nf 1/2/1 2//1 3/1 -1\n"), 0);
        assertThat(mesh.positions().indices()).containsExactly(0, 1, 2, 3);
        assertThat(mesh.attribute(Semantic.TEXCOORD, 0).indices()).containsExactly(1, -1, 0, -1);
        assertThat(mesh.attribute(Semantic.NORMAL, 0).indices()).containsExactly(0, 0, -1, -1);
    }

    @Test
    void negativeIndicesCountBackFromWhatWasReadSoFar() throws IOException {
        Mesh mesh = mesh(read(folder, SQUARE + "f -3 -2 -1\nv 9 9 9\nf -3 -2 -1\n"), 0);
        assertThat(mesh.positions().indices()).containsExactly(1, 2, 3, 2, 3, 4);
    }

    @Test
    void facesLinesAndPointsAreCountedAndMeasured() throws IOException {
        Totals totals = Totals.of(read(folder, SQUARE + "v 50 50 50\np 1 2\nl 1 2 3\nf 1 2 3 4\n"), Progress.NONE);
        assertThat(totals).isEqualTo(new Totals(2, 2, 2, 6, new Bounds(0, 0, 0, 2, 3, 0), totals.moment()));
    }

    @Test
    void materialAndSmoothingGroupBelongToEachFaceAndCarryOnAcrossGroups() throws IOException {
        Asset asset = read(
                folder,
                SQUARE + "f 1 2 3\nusemtl b\ns 7\nf 1 3 4\nl 1 2\ng next\nf 1 2 4\ns off\nusemtl a\nf 2 3 4\n",
                "newmtl a\nnewmtl b\n");
        assertThat(contents(asset))
                .containsSubsequence(
                        "POLYGON 3  0",
                        "POLYGON 3 b 7",
                        "LINE_STRIP 2 b 0",
                        "next[]",
                        "POLYGON 3 b 7",
                        "POLYGON 3 a 0");
    }

    @Test
    void groupsLieBelowTheirObjectAndOnlyThoseWithPrimitivesAreShapes() throws IOException {
        Asset asset = read(folder, SQUARE + "o lamp\ng front shade\nf 1 2 3\ng empty\ng default\no table\nf 1 3 4\n");
        assertThat(asset.shapes()).extracting(Shape::name).containsExactly("front shade", "table");
        assertThat(asset.root().children().get(0).children())
                .extracting(AssetNode::name)
                .containsExactly("front shade", "empty");
    }

    @Test
    void aFaceMayHaveMoreThan255Corners() throws IOException {
        String circle = IntStream.range(0, 1000)
                .mapToObj(i -> "v " + Math.cos(i * Math.PI / 500) + " " + Math.sin(i * Math.PI / 500) + " 0\n")
                .collect(Collectors.joining());
        Totals totals = Totals.of(
                read(
                        folder,
                        circle
                                + IntStream.rangeClosed(1, 1000)
                                        .mapToObj(Integer::toString)
                                        .collect(Collectors.joining(" ", "f ", ""))),
                Progress.NONE);
        assertThat(totals.triangles()).isEqualTo(998);
        assertThat(totals.area()).isCloseTo(500 * Math.sin(Math.PI / 500), within(1e-6));
    }

    @Test
    void aFourthNumberIsAWeightAndSixAreAColour() throws IOException {
        Asset asset = read(folder, "v 0 0 0 2\nv 1 0 0\nv 0 1 0\nf 1 2 3\ng painted\nv 0 0 1 1 0.5 0\nf 1 2 4\n");
        assertThat(contents(asset)).contains("weights[2.0, 1.0, 1.0, 1.0]");
        assertThat(mesh(asset, 0).attribute(Semantic.COLOR, 0)).isNull();
        assertThat(mesh(asset, 1).attribute(Semantic.COLOR, 0).array().get(3, new Vector3d()))
                .isEqualTo(new Vector3d(1, 0.5, 0));
    }

    @Test
    void coloursUpTo255AreBytes() throws IOException {
        Mesh mesh = mesh(read(folder, "v 0 0 0 255 51 0\np 1\n"), 0);
        assertThat(mesh.attribute(Semantic.COLOR, 0).array().floats()).containsExactly(1, 0.2f, 0);
    }

    @Test
    void surveyCoordinatesKeepTheirMillimetres() throws IOException {
        Asset asset = read(folder, "v 4500000.001 0.1 0\nv 4500000.003 0.1 0\nv 4500000.001 1.1 0\nf 1 2 3\n");
        assertThat(asset.arrays().get(0).get(1, new Vector3d())).isEqualTo(new Vector3d(4500000.003, 0.1, 0));
        assertThat(Totals.of(asset, Progress.NONE).area()).isCloseTo(0.001, within(1e-8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v 0 0 0\r\nv 2 0 0\r\nv 2 3 0\r\no a b\r\nf 1 2 3\r\n",
                "v 0 0 0\rv 2 0 0\rv 2 3 0\ro a b\rf 1 2 3",
                "\uFEFFv 0 0 0\nv 2 0 0\nv 2 3 0\no a b\nf 1 2 3\n\u001A",
                "  v\t0  0 0 \n\n\tV 2. +0 0e0 # note\nv 2 3 0#note\nO a b # note\nF 1 2 3 # note\n",
                "# C:\\models\\\nv 0 0 0\nv 2 \\\r\n 0 0\nv 2 3\\\n0\no a \\\n b\nf 1 2\\ \n3\n"
            })
    void aFileAsPeopleSaveItReadsLikeACleanOne(String saved) throws IOException {
        Asset asset = read(folder, saved);
        assertThat(asset.findings()).isEmpty();
        assertThat(contents(asset)).isEqualTo(contents(read(folder, "v 0 0 0\nv 2 0 0\nv 2 3 0\no a b\nf 1 2 3\n")));
    }

    @Test
    void aByteOrderMarkOrTheGivenEncodingDecidesHowNamesRead() throws IOException {
        String obj = SQUARE + "o Tür\nf 1 2 3\n";
        Path wide = Files.writeString(folder.resolve("wide.obj"), "\uFEFF" + obj, StandardCharsets.UTF_16LE);
        Path latin = Files.writeString(folder.resolve("latin.obj"), obj, StandardCharsets.ISO_8859_1);
        assertThat(Formats.read(wide).shapes().get(0).name()).isEqualTo("Tür");
        assertThat(Formats.read(ReadContext.of(latin, StandardCharsets.ISO_8859_1, Progress.NONE))
                        .shapes()
                        .get(0)
                        .name())
                .isEqualTo("Tür");
        assertThat(findings(Formats.read(latin))).containsExactly("text.not-utf8 1@5");
    }

    @Test
    void aBadElementKeepsItsPlace() throws IOException {
        Asset asset = read(folder, "v 0 zero 0\nv 1\n" + SQUARE + "f 3 4 5 6\n");
        assertThat(Totals.of(asset, Progress.NONE).area()).isEqualTo(6);
        assertThat(findings(asset)).containsExactly("text.bad-statement 2@1", "mesh.non-finite 2@1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"f 1 2 5", "f 0 1 2", "f 1 2 -5", "f 1 2 4294967297", "l 1 2 3 9", "p 9"})
    void aPrimitiveWithAPositionOutOfRangeIsLeftOut(String statement) throws IOException {
        Asset asset = read(folder, SQUARE + "f 1 2 3\n" + statement + "\n");
        assertThat(Totals.of(asset, Progress.NONE))
                .isEqualTo(new Totals(1, 0, 0, 3, new Bounds(0, 0, 0, 2, 3, 0), new Vector3d(4, 3, 0)));
        assertThat(findings(asset)).containsExactly("mesh.index-out-of-range 1@6");
    }

    @Test
    void aFaceWithANormalOrUvOutOfRangeStays() throws IOException {
        Asset asset = read(folder, SQUARE + "vn 0 0 1\nf 1//1 2//2 3/1/-2\n");
        assertThat(Totals.of(asset, Progress.NONE).triangles()).isEqualTo(1);
        assertThat(findings(asset)).containsExactly("mesh.attribute-index-out-of-range 2@6");
    }

    @Test
    void unknownStatementsGiveOneFindingPerKind() throws IOException {
        Asset asset = read(folder, SQUARE + "vp 0 1\ncstype bezier\nvp 1 1\ncurv 0 1 \\\n1 2\nf 1 2 3\n");
        assertThat(findings(asset)).containsExactly("file.skipped 2@5", "file.skipped 1@6", "file.skipped 1@8");
    }

    @Test
    void aCompilersObjectFileIsRefused() throws IOException {
        Path file = Files.write(folder.resolve("main.obj"), Arrays.copyOf(new byte[] {0x64, (byte) 0x86, 5}, 200));
        assertThatThrownBy(() -> Formats.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("binary");
    }

    @Test
    void aStatementOverTheLimitIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("long.obj"), "f" + " 1".repeat(20_000));
        ReadContext context = new ReadContext(
                file,
                StandardCharsets.UTF_8,
                new Limits(10, 5000, 1000, 10, 10, 10, false),
                Progress.NONE,
                new FindingLog());
        assertThatThrownBy(() -> ObjReader.read(context, 100)).hasMessageContaining("longer than the limit of 5 kB");
    }

    @Test
    void linesLeadToElementsAndBack() throws IOException {
        Asset asset = read(folder, SQUARE + "g a\nl 1 2\nf 1 2 3\n\nvn 0 0 1\nf 1 \\\n3 4\n");
        ShapePath path = asset.instances().get(0).path();
        Map<Long, Reference> expected = Map.of(
                3L,
                Reference.rows(0, 2),
                5L,
                new Reference.ToNode(path.node()),
                6L,
                Reference.parts(path, Reference.Domain.PRIMITIVE, 2),
                9L,
                Reference.rows(1, 0),
                10L,
                Reference.parts(path, Reference.Domain.FACE, 1));
        expected.forEach((line, reference) -> {
            assertThat(asset.source().at(line)).isEqualTo(reference);
            assertThat(asset.source().line(reference)).isEqualTo(line);
        });
        assertThat(asset.source().at(8)).isNull();
        assertThat(asset.source().line(Reference.parts(path, Reference.Domain.EDGE, 4)))
                .isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 64, 500})
    void theResultDoesNotDependOnWhereChunksEnd(int chunkBytes) throws IOException {
        for (long seed = 0; seed < 12; seed++) {
            Path file =
                    Files.writeString(folder.resolve("random.obj"), ObjFiles.random(seed) + "vx\nv 1,5 0 0\nf 1 2 3\n");
            ReadContext whole = ReadContext.of(file, StandardCharsets.UTF_8, Progress.NONE);
            ReadContext cut = ReadContext.of(file, StandardCharsets.UTF_8, Progress.NONE);
            Asset expected = ObjReader.read(whole, 1 << 20);
            Asset actual = ObjReader.read(cut, chunkBytes);
            assertThat(contents(actual)).isEqualTo(contents(expected));
            assertThat(cut.findings().toList()).isEqualTo(whole.findings().toList());
            for (long line = 1; line < 200; line += 7) {
                assertThat(actual.source().at(line)).isEqualTo(expected.source().at(line));
            }
        }
    }

    @Test
    void damagedFilesEndInASceneOrAClearError() throws IOException {
        Files.writeString(folder.resolve("model.mtl"), "newmtl a\nKd 1 0 0\n");
        Damage.assertSurvives(Files.writeString(
                folder.resolve("model.obj"),
                "mtllib model.mtl\n" + ObjFiles.random(4).substring(0, 1200)));
    }
}
