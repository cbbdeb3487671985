package scenelens.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import scenelens.format.io.ReadContext;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.Bounds;
import scenelens.scene.Property;
import scenelens.scene.finding.FileRules;
import scenelens.scene.graph.Asset;
import scenelens.work.Progress;

class EncodingTest {
    private static final String PLY = """
            ply
            format %s 1.0
            comment Tür für
            element vertex 1
            property float x
            property float y
            property float z
            property uchar höhe
            end_header
            """;

    @TempDir
    Path folder;

    /** Each has two lines that are not ASCII, the first of them line 3. */
    static Stream<Arguments> texts() {
        return Stream.of(
                Arguments.of("a.obj", "v 0 0 0\n\no Tür für\np 1 # é"),
                Arguments.of("a.ply", PLY.formatted("ascii") + "1 2 3 4\n"),
                Arguments.of(
                        "a.stl",
                        "\n\nsolid Tür für\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                                + "vertex 0 1 0\nendloop\nendfacet\nendsolid Tür"),
                Arguments.of("a.osg", "Group {\n\nname \"Tür für\"\ndescription \"é\"\n}"),
                Arguments.of(
                        "a.osgt",
                        "#Ascii Scene\n#Version 161 #Generator a 1\nosg::Group { UniqueID 1 Name Tür\nOther \"é\"\n}"),
                Arguments.of("a.hair", "0 0 0\n0 1 0\n# Tür für\n0 0 1\n0 1 1 é"));
    }

    @ParameterizedTest
    @MethodSource("texts")
    void linesThatAreNotUtf8AreCountedUnlessTheEncodingIsGiven(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text, StandardCharsets.ISO_8859_1);
        assertThat(malformed(Formats.read(file))).containsExactly("2@3");
        assertThat(malformed(Formats.read(ReadContext.of(file, StandardCharsets.ISO_8859_1, Progress.NONE))))
                .isEmpty();
        Files.writeString(file, text, StandardCharsets.UTF_16BE);
        assertThat(malformed(Formats.read(ReadContext.of(file, StandardCharsets.UTF_16BE, Progress.NONE))))
                .isEmpty();
        assertThat(malformed(Formats.read(Files.writeString(file, text)))).isEmpty();
    }

    @Test
    void aMaterialLibraryIsCheckedToo() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "\nnewmtl grün\nKd 0 1 0\n", StandardCharsets.ISO_8859_1);
        assertThat(malformed(Formats.read(Files.writeString(folder.resolve("a.obj"), "mtllib a.mtl\nv 0 0 0\np 1"))))
                .containsExactly("1@2");
    }

    @Test
    void theEncodingOfABinaryPlyAppliesToItsHeaderAlone() throws IOException {
        // 0x3F800000 is 1.
        String text = PLY.formatted("binary_big_endian") + "?\u0080\0\0".repeat(3) + "é";
        Path file = Files.writeString(folder.resolve("a.ply"), text, StandardCharsets.ISO_8859_1);
        assertThat(malformed(Formats.read(file))).containsExactly("2@3");
        Asset asset = Formats.read(ReadContext.of(file, StandardCharsets.ISO_8859_1, Progress.NONE));
        assertThat(asset.stated().properties()).contains(new Property("comment", "Tür für"));
        assertThat(Totals.of(asset, Progress.NONE).bounds()).isEqualTo(new Bounds(1, 1, 1, 1, 1, 1));
    }

    @Test
    void aBinaryStlHeaderIsTextButForItsColour() throws IOException {
        Path file = folder.resolve("a.stl");
        Files.writeString(file, "%-80s\0\0\0\0".formatted("Tür"), StandardCharsets.ISO_8859_1);
        assertThat(malformed(Formats.read(file))).hasSize(1);
        Files.writeString(
                file, "%-80s\0\0\0\0".formatted("door COLOR=\u00FF\0\u0080\u00FF"), StandardCharsets.ISO_8859_1);
        Asset asset = Formats.read(file);
        assertThat(malformed(asset)).isEmpty();
        assertThat(asset.stated().properties()).contains(new Property("Header", "door COLOR=ff0080ff"));
    }

    private static List<String> malformed(Asset asset) {
        return asset.findings().stream()
                .filter(finding -> finding.rule() == FileRules.NOT_UTF8)
                .map(finding -> finding.count() + "@" + finding.location().line())
                .toList();
    }
}
