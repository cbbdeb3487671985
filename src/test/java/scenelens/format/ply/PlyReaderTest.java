package scenelens.format.ply;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scenelens.format.Formats;
import scenelens.geometry.spatial.Totals;
import scenelens.scene.finding.Severity;
import scenelens.scene.graph.Asset;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

class PlyReaderTest {
    private static final String HEADER = """
            ply
            format %s 1.0
            element vertex 4
            property float x
            property float y
            property float z
            property short confidence
            element face %d
            property list uchar int vertex_indices
            end_header
            """;
    private static final String VERTICES = "0 0 0 -1\n2 0 0 0\n2 3 0 1\n0 3 0 2\n";

    @TempDir
    Path folder;

    private Asset read(byte[] bytes) throws IOException {
        return Formats.read(Files.write(folder.resolve("model.ply"), bytes));
    }

    private static void assertIsTheRectangle(Asset asset) {
        assertThat(asset.findings()).isEmpty();
        assertThat(Totals.of(asset, Progress.NONE).area()).isEqualTo(6);
        assertThat(((Mesh) asset.shapes().get(0)).faces().size(0)).isEqualTo(4);
        assertThat(asset.arrays())
                .filteredOn(array -> array.name().equals("confidence"))
                .singleElement()
                .satisfies(array -> assertThat(IntStream.range(0, 4).mapToDouble(row -> array.get(row, 0)))
                        .containsExactly(-1.0, 0.0, 1.0, 2.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void textWithAnyLineEnd(String end) throws IOException {
        assertIsTheRectangle(read((HEADER.formatted("ascii", 1) + VERTICES + "4 0 1 2 3\n")
                .replace("\n", end)
                .getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"little", "big"})
    void bothByteOrders(String order) throws IOException {
        byte[] header = HEADER.formatted("binary_" + order + "_endian", 1).getBytes(StandardCharsets.UTF_8);
        byte[] bytes = new byte[header.length + 4 * 14 + 17];
        ByteBuffer data = ByteBuffer.wrap(bytes)
                .order(order.equals("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                .put(header);
        VERTICES.lines().map(line -> line.split(" ")).forEach(words -> data.putFloat(Float.parseFloat(words[0]))
                .putFloat(Float.parseFloat(words[1]))
                .putFloat(0)
                .putShort(Short.parseShort(words[3])));
        data.put((byte) 4).putInt(0).putInt(1).putInt(2).putInt(3);
        assertIsTheRectangle(read(bytes));
    }

    @Test
    void verticesWithoutFacesAreAPointCloud() throws IOException {
        assertThat(Totals.of(
                                read((HEADER.formatted("ascii", 0) + VERTICES).getBytes(StandardCharsets.UTF_8)),
                                Progress.NONE)
                        .points())
                .isEqualTo(4);
    }

    @Test
    void aFalseCountLeavesWhatIsThere() throws IOException {
        Asset asset = read(
                (HEADER.formatted("ascii", 2_000_000_000) + VERTICES + "4 0 1 2 3\n").getBytes(StandardCharsets.UTF_8));
        assertThat(Totals.of(asset, Progress.NONE).triangles()).isEqualTo(2);
        assertThat(asset.findings())
                .anyMatch(finding -> finding.severity() == Severity.ERROR && finding.location() != null);
    }
}
