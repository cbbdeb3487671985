package scenelens.format.ply;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scenelens.cli.Run;
import scenelens.format.Formats;

final class PlyWriterTest {
    private final Path folder;

    PlyWriterTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void onlyColoursThatNeedMoreThanEightBitsAreSaidToLoseThem() throws IOException {
        assertThat(rebuilt("ushort", "65535 1000 0").err()).contains("beyond 8 bits");
        assertThat(folder.resolve("out.ply")).content().contains("property uchar red", "1 2 3 255 4 0");

        assertThat(rebuilt("ushort", "65535 257 0").err()).doesNotContain("8 bits");
        assertThat(rebuilt("uchar", "255 7 0").err()).doesNotContain("8 bits");
    }

    @Test
    void aMeshWithoutColoursGetsItsMaterialsBesideOneThatHasThem() throws IOException {
        Files.writeString(folder.resolve("in.mtl"), "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        Path plain = Files.writeString(
                folder.resolve("in.obj"),
                "mtllib in.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nusemtl red\nf 1 2 3\nusemtl blue\nf 2 4 3\n");
        Path colored =
                Files.writeString(folder.resolve("more.obj"), "v 5 0 0 0 1 0\nv 6 0 0 0 1 0\nv 5 1 0 0 1 0\nf 1 2 3\n");
        Run.succeeding("convert", plain, folder.resolve("out.ply"), "--add", colored, "--ascii");

        assertThat(Files.readAllLines(folder.resolve("out.ply")))
                .contains("0 0 0 255 0 0", "1 0 0 255 0 0", "1 0 0 0 0 255", "1 1 0 0 0 255", "6 0 0 0 255 0");
    }

    @Test
    void stripsBecomeFacesAndAnUnknownPropertyKeepsItsTypeAndValues() throws IOException {
        String text =
                "ply;format ascii 1.0;element vertex 5;property float x;property float y;property float z;property short trust;"
                        + "element tristrips 1;property list int int vertex_indices;end_header;"
                        + "0 0 0 -7;1 0 0 1;0 1 0 2;1 1 0 3;2 0 0 4;8 0 1 2 3 -1 1 4 3;";
        Path in = Files.writeString(folder.resolve("in.ply"), text.replace(';', '\n'));
        Run.succeeding("convert", in, folder.resolve("out.ply"), "--rewrite", "--ascii");
        Run.succeeding("convert", in, folder.resolve("out.glb"));

        assertThat(Files.readAllLines(folder.resolve("out.ply")))
                .contains("property short trust", "0 0 0 -7", "element face 3", "3 0 1 2", "3 1 4 3");
        assertThat(Formats.read(folder.resolve("out.glb")).arrays())
                .filteredOn(array -> array.name().contains("_TRUST"))
                .singleElement()
                .satisfies(array -> assertThat(IntStream.range(0, 5).mapToDouble(row -> array.get(row, 0)))
                        .containsExactlyInAnyOrder(-7.0, 1.0, 2.0, 3.0, 4.0));
    }

    @Test
    void aPropertyThatMeshesStoreInDifferentTypesGetsOneThatHoldsBoth() throws IOException {
        assertThat(joined("int", "16777217", "float", "0.5"))
                .contains("property double trust", "1 2 3 1.6777217E7", "1 2 3 0.5");
        assertThat(joined("ushort", "65535", "char", "-7")).contains("property int trust", "1 2 3 65535", "1 2 3 -7");
    }

    private List<String> joined(String type, String value, String otherType, String otherValue) throws IOException {
        String text =
                "ply;format ascii 1.0;element vertex 1;property float x;property float y;property float z;property %s trust;end_header;1 2 3 %s;"
                        .replace(';', '\n');
        Path one = Files.writeString(folder.resolve("one.ply"), text.formatted(type, value));
        Path other = Files.writeString(folder.resolve("other.ply"), text.formatted(otherType, otherValue));
        Run.succeeding("convert", one, folder.resolve("out.ply"), "--add", other, "--ascii");
        return Files.readAllLines(folder.resolve("out.ply"));
    }

    private Run rebuilt(String type, String color) throws IOException {
        String header = "ply;format ascii 1.0;element vertex 1;property float x;property float y;property float z;"
                + "property T red;property T green;property T blue;end_header;";
        Path in = Files.writeString(
                folder.resolve("in.ply"), header.replace(';', '\n').replace("T", type) + "1 2 3 " + color + "\n");
        return Run.succeeding("convert", in, folder.resolve("out.ply"), "--rewrite", "--ascii");
    }
}
